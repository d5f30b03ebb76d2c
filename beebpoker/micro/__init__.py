"""A BBC Micro for a user: setting it up, its tapes and discs, and the look inside."""
