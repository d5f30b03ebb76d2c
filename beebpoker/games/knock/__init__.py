"""Knock Poker, on its EGA table."""
