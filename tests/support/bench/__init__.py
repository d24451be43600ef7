"""The rig and the report of `make bench`. The measures are in benchmarks/bench."""
