"""A look inside the BBC Micro: its BASIC line, variables and 6502, beside its picture."""
