"""One script for each figure in docs/benchmarks.md. Run one as `python -m benchmarks.NAME`."""
