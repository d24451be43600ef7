"""From a member's progress to a message."""
