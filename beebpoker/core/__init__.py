"""What every layer shares: scenes, the description of a game, storage and refusals."""
