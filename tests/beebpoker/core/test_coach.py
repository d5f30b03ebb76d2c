from dataclasses import dataclass
from threading import Event

from beebpoker.core.coach import Advice, Coach, Price, Reviewer, Verdict


def advice_to(move):
    prices = Price(move, 1, "+£1", move, ("3",)), Price("Fold", 0, "£0", "Fold", ("1",))
    return Advice(prices, "It pays.", "Evens.")


def verdict(played, cost):
    return Verdict(0, "Ace high", played, advice_to("Call"), cost, f"£{cost}")


@dataclass
class Slow:
    move: str
    ready: Event

    def advice(self):
        assert self.ready.wait(60)
        return advice_to(self.move)


def test_asking_never_waits_for_the_coach_and_never_gives_stale_advice():
    now = [Slow("Call", Event())]
    coach = Coach(lambda: now[0])
    assert coach.advice() is None
    now[0].ready.set()
    assert coach.advice(wait=True).choice == "Call"
    assert coach.advice() is coach.advice()
    now[0] = Slow("Check", Event())
    assert coach.advice() is None
    now[0].ready.set()
    assert coach.advice(wait=True).choice == "Check"
    now[0] = None
    assert coach.advice(wait=True) is None


def test_the_costliest_mistake_is_found_with_its_hand():
    reviewer = Reviewer(lambda hand: [verdict("Fold", cost) for cost in hand])
    reviewer.add([0])
    assert reviewer.costliest() is None
    reviewer.add([2, 7])
    reviewer.add([3])
    assert reviewer.costliest() == (1, verdict("Fold", 7))
    assert reviewer.done
