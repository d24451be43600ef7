"""The benchmark behind `make bench`. benchmarks/README.md gives the method."""
