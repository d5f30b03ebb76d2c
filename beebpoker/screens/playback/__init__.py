"""A record played back, with pause and step."""
