"""Records and saved games, for any game."""
