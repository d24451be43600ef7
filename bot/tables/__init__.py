"""Live games: one move at a time, clocks, and delivery to Discord."""
