"""Times every public call on a small store and a large one, in turn: `python -m benchmarks.scale`."""
