"""Long runs against the real process. benchmarks/README.md describes them."""
