"""Knock Poker, joined to the user's files and to a host."""
