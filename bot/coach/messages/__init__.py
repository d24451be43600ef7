"""From the coach's findings to a message."""
