"""Timings. `make bench` runs the comparison with peers; each other module is a script of its own."""
