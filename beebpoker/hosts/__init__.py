"""Whatever runs a scene by the wall clock: a window, a terminal, a script or the kiosk."""
