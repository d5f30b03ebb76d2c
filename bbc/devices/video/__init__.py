"""The video hardware: a 6845 CRTC, the video ULA and a teletext character generator."""

from bbc.devices.video.display import Video

__all__ = ["Video"]
