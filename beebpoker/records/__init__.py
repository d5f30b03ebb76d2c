"""Records of play: writing them, checking them, and playing them back."""
