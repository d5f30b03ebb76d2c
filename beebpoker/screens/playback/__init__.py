"""A record played back, with pause and step, or told in sentences."""
