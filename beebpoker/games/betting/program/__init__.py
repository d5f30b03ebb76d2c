"""The BASIC programs as things: built from source, put on media, and read off the screen."""
