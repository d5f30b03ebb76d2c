"""The coach: what each move is worth, worked out from only what the player can see."""
