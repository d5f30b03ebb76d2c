"""The Knock Poker table."""
