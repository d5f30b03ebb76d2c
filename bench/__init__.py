"""Benchmarks: `make bench` measures every speed figure beside its baseline, in one run."""
