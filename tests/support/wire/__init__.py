"""A stand-in for Discord on loopback, for the real process. docs/testing.md describes it."""
