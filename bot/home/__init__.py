"""A member's place to start, and their own settings."""
