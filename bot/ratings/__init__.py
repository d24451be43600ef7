"""Ratings: the model, and working them out again after a void. See docs/ratings.md."""
