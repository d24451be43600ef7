"""The rigs that tests and benchmarks share."""
