"""The cross-check: the BASIC games on the 6502 against the reference engine."""
