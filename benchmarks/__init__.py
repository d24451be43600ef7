"""Long runs against the real process. docs/testing.md describes them."""
