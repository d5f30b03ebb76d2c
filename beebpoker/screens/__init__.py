"""The screens round any game: the menu, buttons, playback and side by side."""
