"""The coach at Knock Poker."""
