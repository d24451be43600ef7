"""Club nights: what members and organisers do, and moving the night on between their taps."""
