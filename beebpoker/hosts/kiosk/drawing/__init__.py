"""Type, buttons and layouts for a screen of any size and shape."""
