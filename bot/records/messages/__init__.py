"""From records to a message."""
