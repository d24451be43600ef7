"""Club nights: what members and organisers do, and running the evening between their taps."""
