"""A BBC Micro Model B with firmware of our own. It knows no poker and opens no window."""
