"""Solvers, surveys and builders. Each has a make target, and none is in the wheel."""
