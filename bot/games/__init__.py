"""Live games without Discord: starting, moving, timing and ending them."""
