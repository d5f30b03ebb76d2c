"""The 6502 and the engine, playing the same hands in one picture."""
