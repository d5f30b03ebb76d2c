"""The rules of Draw and Stud in a few paragraphs, with the stakes that are being played for."""

from pokerref.events import Game
from pokerref.phrases import phrase
from pokerref.stakes import Stakes, stakes_of


def rules(game: Game, match: int | None, stakes: Stakes | None = None) -> list[str]:
    cash, ante, limit = stakes or stakes_of(game, match)
    if game is Game.DRAW:
        deal = phrase("You get five hidden cards. Bet, change any of them, and bet again.")
    else:
        deal = phrase("You get one hidden card and four on show, with a bet after each of those.")
    if limit:
        most = phrase("You may bet up to £{sum} in a round.", sum=limit)
    else:
        most = phrase("The size of the pot limits a bet.")
    if match:
        aim = phrase("All start with £{sum}. The richest at the end wins the match.", sum=cash)
    else:
        aim = phrase("All start with £{sum}. Win everybody's money to win the game.", sum=cash)
    return [
        deal,
        phrase("The best hand still in wins the pot."),
        phrase(
            "Check: stay in for nothing.\nCall: match the bet.\nRaise: bet more.\n"
            "Fold: give up the hand."
        ),
        most,
        *[phrase("Each hand costs an ante of £{sum}.", sum=ante)] * bool(ante),
        aim,
    ]
