"""What tests add to the stand-in for Discord in bot/demo/standin/. See docs/testing.md."""
