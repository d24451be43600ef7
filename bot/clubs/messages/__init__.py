"""From a club event to a message."""
