"""The front door: command line, window and audio, menu, comparison and kiosk."""
