"""From a club night to a message."""
