"""Running the BBC Micro: from flags to a machine, at its prompt or in a game."""
