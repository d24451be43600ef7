"""Club events: who plays whom, and who is ahead."""
