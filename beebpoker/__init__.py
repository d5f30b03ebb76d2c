"""The front door: command line, window and audio, menu, comparison and kiosk."""

__version__ = "0.1.0"
