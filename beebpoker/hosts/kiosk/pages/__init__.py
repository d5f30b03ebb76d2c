"""Each thing that can fill the kiosk's screen."""
