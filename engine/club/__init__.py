"""Club nights in the Grass Roots format: who plays whom, and who is ahead."""
