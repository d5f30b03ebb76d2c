"""A line of text in the open window, while something slow gets ready."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

from beebpoker.hosts.window import overlay, pygame

_PUMP_SECONDS = 0.1


def behind_notice(text: str, work: Callable[[], object]) -> None:
    """Events are left in their queue. With no window open, it only does the work."""
    if surface := pygame.display.get_surface():
        panel = overlay.render(text, surface.get_size())
        surface.fill("black")
        surface.blit(panel, panel.get_rect(center=surface.get_rect().center))
        pygame.display.flip()
        pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))  # the next frame covers it
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(work)
        while surface and wait([job], _PUMP_SECONDS).not_done:
            pygame.event.pump()  # or the desktop would call the window unresponsive
            if pygame.event.peek(pygame.VIDEOEXPOSE):
                pygame.display.flip()
        job.result()
