"""Who wrote the originals, and what these games are."""

from pokerref.phrases import phrase

ABOUT = (
    phrase("These games are new rewrites. They are not the original programs."),
    phrase(
        "Draw Poker and Stud Poker were written for the BBC Micro by Margaret Stanger, and "
        "published by Oasis Software in 1983."
    ),
    phrase("Knock Poker was written for the IBM PC by Charles A. Morano in 1992."),
    phrase(
        "All three were written again from their manuals, and share no code or art with the "
        "originals. Their authors had no part in this."
    ),
    phrase(
        "Draw and Stud are BBC BASIC. They run on an emulated BBC Micro, whose firmware is new too."
    ),
)
