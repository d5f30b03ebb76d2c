"""Proves the cross-check: what of the BASIC it runs, and which faults it would catch."""
