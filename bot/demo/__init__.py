"""The page that stands in for Discord."""
