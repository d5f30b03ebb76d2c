"""What a snapshot holds of the OS, beyond its memory."""

from collections import deque
from dataclasses import asdict
from inspect import signature
from typing import Annotated, Any, TypedDict

from msgspec import Meta

from bbc.mos.input import Typist
from bbc.mos.kernel import Frame, Mos
from bbc.mos.tables import STEPS
from bbc.saved import Byte, Count, Cycle, annotations, checked

_PARTS = "keyboard", "vdu", "sound", "filing"  # those that save their own state


class _Call(TypedDict):
    sp: Byte
    registers: Annotated[list[Byte], Meta(min_length=4, max_length=4)]
    steps: list[list[Any]]


class _Typist(TypedDict):
    scripted: list[Byte]
    pasted: list[Byte]
    first_wait: Cycle | None
    taken: Count


def state(os: Mos) -> dict[str, Any]:
    keys = {function: key for key, function in STEPS.items()}
    os.transcript.digest()
    return {
        "calls": [
            vars(frame) | {"steps": [[keys[function], *rest] for function, *rest in frame.steps]}
            for frame in os.frames
        ],
        "waiting": os.waiting,
        "typist": asdict(os.typist),
        "parameters": os.transcript.parameters,
        **{name: getattr(os, name).state() for name in _PARTS},
    }


def _step(key: str, *arguments: object) -> list[Any]:
    """Each argument must be of the type with which the step's function is annotated."""
    function = STEPS[key]
    given = signature(function).bind(None, *arguments).arguments
    hints = annotations(function)
    return [function, *(checked(given[name], hints[name]) for name in list(given)[1:])]


def restore(os: Mos, state: dict[str, Any]) -> None:
    os.frames = [
        Frame(call["sp"], call["registers"], [_step(*each) for each in call["steps"]])
        for call in checked(state["calls"], list[_Call])
    ]
    os.waiting = checked(state["waiting"], bool)
    typist = checked(state["typist"], _Typist)
    os.typist = Typist(**typist | {key: deque(typist[key]) for key in ("scripted", "pasted")})
    os.transcript.parameters = checked(state["parameters"], Byte)
    for name in _PARTS:
        getattr(os, name).restore(state[name])
