"""The 6502 against the engine, in any game that has both."""
