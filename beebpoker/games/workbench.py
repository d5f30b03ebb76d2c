"""What the commands `media`, `source` and `build` do, since no command may name a game."""

from beebpoker.games.betting.program.media import media_images

__all__ = ["media_images"]
