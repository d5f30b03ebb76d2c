"""A scripted strategy against the computer's players, in any game."""
