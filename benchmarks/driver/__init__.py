"""The parts of the load benchmark. docs/performance.md describes the method."""
