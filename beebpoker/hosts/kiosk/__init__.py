"""The museum kiosk.

`supervisor` keeps a `child` process alive. The child runs the `hardware`, which is the screen, the
inputs and the loudspeaker, round the `kiosk`, which decides what a visitor sees.
"""
