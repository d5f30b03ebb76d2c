"""Plays each disc of an archive through its loader, here and on a real Model B."""
