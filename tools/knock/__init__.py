"""Counts and measures Knock Poker's opponents: `make knock-tables` and `make knock-figures`."""
