"""Holds the BASIC program on the 6502 against the engine."""
