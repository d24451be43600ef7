"""From a view of a game to a message."""
