"""The front screen, which the window and the kiosk both open on."""
