"""What every native table is furnished with: cards, chips, the room, lettering and tunes."""
