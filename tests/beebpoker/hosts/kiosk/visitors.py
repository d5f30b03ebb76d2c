"""Kinds of museum visitor. Each is a generator that makes one input for each step."""

from beebpoker.hosts.kiosk.pages.notices import LeaveQuestion
from beebpoker.hosts.kiosk.pages.result import ResultPage
from beebpoker.hosts.kiosk.pages.table import TablePage
from beebpoker.hosts.window import pygame
from tests.beebpoker.hosts.kiosk.gallery import post

KEY_CODES = sorted({code for name, code in vars(pygame).items() if name.startswith("K_")})
MODIFIERS = [0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_GUI]
CHORDS = [
    (pygame.K_LALT, pygame.K_F4),
    (pygame.K_LALT, pygame.K_q),
    (pygame.K_LALT, pygame.K_s),
    (pygame.K_LALT, pygame.K_TAB),
    (pygame.K_LALT, pygame.K_RETURN),
    (pygame.K_LCTRL, pygame.K_c),
    (pygame.K_LCTRL, pygame.K_LALT, pygame.K_DELETE),
    (pygame.K_LCTRL, pygame.K_LALT, pygame.K_q),
    (pygame.K_F11,),
]
BASIC_LINES = [
    '10PRINT"HELLO":GOTO10\nRUN\n',
    'SAVE"MINE"\n\n',
    "*SPOOL LOG\n\n",
    "*CAT\n",
    "MODE RND(8)-1\n",
    "FORI=0TO999:?RND(3000)=RND:NEXT\n",
    "CALL RND(65535)\n",
    'CHAIN""\n',
    "SOUND1,-15,99,255\n",
    "*FX200,3\n",
    "VDU2,21\n",
]


def _anywhere(gallery, random):
    return tuple(random.randrange(side) for side in gallery.size)


def _seated(gallery, random, title=None):
    """Make one move towards a game or an exhibit; True if he is at one already."""
    kiosk, page = gallery.kiosk, gallery.kiosk.page
    if page is kiosk.pin_pad:
        gallery.press("escape")
    elif not kiosk.visit or kiosk.countdown:
        gallery.tap(_anywhere(gallery, random))
    elif page is kiosk.visit.menu:
        gallery.tap_entry(
            random.choice([each for each in page.attractions if title in (None, each.title)])
        )
    elif isinstance(page, LeaveQuestion):
        gallery.tap_button("Leave")
    elif isinstance(page, ResultPage):
        gallery.tap_button(random.choice(["Play again", "Other games", "Finish"]))
    elif not isinstance(page, TablePage) or title not in (None, page.activity.attraction.title):
        gallery.press("home")
    else:
        return True
    return False


def player(gallery, random):
    """Touches only the buttons. A game that stops offering any has hung."""
    gallery.press("home")
    while True:
        if _seated(gallery, random):
            gallery.wait_for_choices()
            gallery.wait(random.choice([0, 1, 1, 4]))
            asked_if_there = gallery.kiosk.countdown  # a long hand can outlast a short idle time
            if gallery.kiosk.activity and not asked_if_there and (labels := gallery.labels()):
                wanted = labels * 15 + ["Help", "Keyboard"] + ["Hint", "Do that"] * 3
                gallery.tap_button(random.choice([x for x in wanted if x in gallery.buttons()]))
        yield


def browser(gallery, random):
    """Tries every button on every page: the languages, the type, the panels and the source."""
    while True:
        buttons = gallery.kiosk.sheet.buttons
        tried = random.choice([buttons, buttons[-6:]])
        gallery.tap(random.choice(tried).box.centre if tried else _anywhere(gallery, random))
        yield


def gamer(gallery, random):
    while True:
        roll = random.random()
        if roll < 0.4:
            gallery.hat(random.randint(-1, 1), random.randint(-1, 1))
        elif roll < 0.5:
            axis, value = random.randrange(4), random.uniform(-1, 1)
            post(pygame.JOYAXISMOTION, instance_id=0, axis=axis, value=value)
        elif roll < 0.52:
            post(pygame.JOYDEVICEREMOVED, instance_id=0)
            post(pygame.JOYDEVICEADDED, device_index=99)
        else:
            gallery.button(0 if roll < 0.9 else random.randrange(16))
        gallery.wait(random.choice([0, 0.5, 2]))
        yield


def masher(gallery, random):
    """Both hands on the keyboard, several keys a frame, and not all of them let go."""
    while True:
        for _ in range(random.randint(1, 8)):
            code = random.choice(KEY_CODES if random.random() < 0.5 else b"0123456789yn \r\b")
            text = chr(code) if 0 < code < 128 else random.choice(["", "", "£", "é", "\x1b", "猫"])
            post(pygame.KEYDOWN, key=code, unicode=text, mod=random.choice(MODIFIERS))
            if random.random() < 0.95:
                post(pygame.KEYUP, key=code, mod=0)
        gallery.tick()
        yield


def toddler(gallery, random):
    """Fingers everywhere."""
    kinds = [pygame.FINGERDOWN, pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP]
    while True:
        for _ in range(random.randint(1, 4)):
            gallery.finger(random.choice(kinds), _anywhere(gallery, random), random.randrange(5))
        gallery.tick()
        yield


def escaper(gallery, random):
    """Tries what closes a program at home, and guesses at the PIN."""
    while True:
        roll = random.random()
        if roll < 0.1:
            post(pygame.QUIT)
            post(pygame.WINDOWCLOSE)
            post(pygame.DROPFILE, file="games.ssd")
            post(pygame.WINDOWFOCUSLOST)
        elif roll < 0.2:
            post(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=1, touch=False)
            gallery.wait(4)
            post(pygame.MOUSEBUTTONUP, pos=(1, 1), button=1, touch=False)
        elif gallery.kiosk.page is gallery.kiosk.pin_pad and roll < 0.8:
            gallery.type(random.choice(["", "0000", "1234", "9999"]) + "\n")
        elif roll < 0.4:
            _seated(gallery, random)
        else:
            gallery.keys(*random.choice(CHORDS), mod=random.choice(MODIFIERS))
        yield


def programmer(gallery, random):
    title = random.choice(
        [
            each.title
            for each in gallery.kiosk.settings.menu
            if each.shows_source or each.name.startswith("exhibit")
        ]
    )
    while True:
        if _seated(gallery, random, title) and random.random() < 0.3:
            for character in random.choice(BASIC_LINES):
                code, text = (pygame.K_RETURN, "") if character == "\n" else (1, character)
                post(pygame.KEYDOWN, key=code, unicode=text.lower(), mod=0)
                post(pygame.KEYUP, key=code, mod=0)
                gallery.tick(0.04)
            gallery.wait(3)
            if "BREAK" in gallery.buttons():
                gallery.tap_button(random.choice(["Escape", "BREAK"]))
        yield


VISITORS = [player, player, player, browser, gamer, masher, toddler, escaper, programmer]
