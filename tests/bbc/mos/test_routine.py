"""The fast core's aide saves stops, and must change nothing else."""

import random

import pytest

from bbc import Machine
from bbc.media import Disc
from tests.bbc.driver import answer

pytest.importorskip("numba")

# Three routines: a handler, a hook that goes on through &72, and a delay with interrupts masked.
HOOKS = (
    "P%=&900:[OPT 0:INC &70:RTS:]:P%=&910:[OPT 0:PHP:INC &70:PLP:JMP (&72):]"
    ":P%=&920:[OPT 0:SEI:LDY #40:DEX:BNE &923:DEY:BNE &923:CLI:RTS:]"
)
BY_EXTENDED_VECTOR = "!&DCF=&F0900:?&220=&30:?&221=&FF"
THINK = "FOR I%=1 TO {often}:NEXT"
PRINT = 'PRINT STRING$({few},CHR${text}+"#_`");'
USUAL = [
    *[THINK, PRINT] * 4,
    "VDU 17,{byte},31,{few},{few},{text},10,13",
    "VDU 28,{few},{row},{row},{few},{text},30,{text}",
    "VDU 26,4,15,6",
    "MODE {few}",
    "T%=TIME:REPEAT UNTIL TIME>T%+{few}",
    "K%=INKEY({few})",
    "PRINT ?&240,?&251,?&296,?&29B,?&2A0,?&2B1,?&FE40 AND 128,?&FE45",
]
UNUSUAL = [
    "VDU {few},{byte},{byte},{byte},{byte},0,0,0,0,0",
    "VDU 5",
    "VDU 21",
    "VDU 23,{text},{byte},1,2,3,4,5,6,{byte}",
    "VDU 23,0,4,{row},0,0,0,0,0,0",
    "?(&300+{byte} MOD 112)={byte}",
    "!&FE00=&50E",
    "SOUND 1,-9,{byte},1",
    "TIME=&FFFFF8",
    "!&29C=-1:?&2A0=250",
    "?&2B1={few}:?&2B2={few} MOD 2",
    "?&251={few} MOD 3",
    "?&24D={few} MOD 2",
    "?&279=253:" + THINK + ":?&279=255",
    "?&FE4E=2:" + THINK + ":?&FE4E=130",
    "?&FE4E=16",
    "?&FE47={row}",
    "?&FE4B=?&FE4B EOR 128",
    "?&FE6B=64:?&FE64={byte}:?&FE65={byte}",
    "K%=ADVAL(1)",
    "CALL &920",
    "?&220=0:?&221=9",
    BY_EXTENDED_VECTOR + ":?&2C2=14",
    BY_EXTENDED_VECTOR + ":?&2C3=14",
    BY_EXTENDED_VECTOR + ":?&2C4=14:!&29C=-1:?&2A0=250",
    "IF ?&205>9 !&72=!&204:!&204=!&204 AND &FFFF0000 OR &910",
    "IF ?&20F>9 !&72=!&20E:!&20E=!&20E AND &FFFF0000 OR &910",
    "*FX3,2",
    "*FX3,0",
    "*SPOOL TEXT",
]


def program(chance, unusual):
    later = [*chance.choices(USUAL, k=10), chance.choice(UNUSUAL)]
    statements = [THINK, unusual, THINK, PRINT, THINK, *chance.sample(later, len(later))]
    ranges = {"byte": (0, 255), "few": (0, 15), "row": (15, 30), "text": (32, 255)}
    ranges["often"] = 200, 600
    lines = [HOOKS] + [
        each.format(**{name: chance.randint(*ends) for name, ends in ranges.items()})
        for each in statements
    ]
    lines.append("GOTO 2")
    return "".join(f"{number} {line}\n" for number, line in enumerate(lines, 1))


def pair(keys):
    aided, alone = (Machine(cpu="fast", disc=Disc()) for _ in range(2))
    alone._board.cpu.run_aided = None
    assert answer(aided, keys) == answer(alone, keys)
    return aided, alone


def all_of(machine):
    return machine.take_transcript(), machine._board.state()


@pytest.mark.parametrize("unusual", UNUSUAL)
def test_whatever_a_program_does_it_ends_the_same_with_the_aide_and_without(unusual):
    chance = random.Random(unusual)
    machines = pair(program(chance, unusual))
    held = chance.choice([(), (), ("a",), ("ctrl", "shift")])
    pauses = [chance.uniform(0.5, 1.5) for _ in range(3)]
    for machine in machines:
        machine.type("RUN\n")
    for number, seconds in enumerate(pauses):
        for machine in machines:
            for key in held:
                (machine.press if number == 1 else machine.release)(key)
            machine.advance(seconds)
        assert all_of(machines[0]) == all_of(machines[1])


@pytest.mark.parametrize(
    "line", ["FOR I%=1 TO 30000:NEXT", 'MODE 1:FOR I%=1 TO 200:PRINT TAB(3,4)"Poker";:NEXT']
)
def test_it_saves_most_of_the_stops(line):
    aided, alone = pair(line + "\n")
    assert aided._os.polls.stops < alone._os.polls.stops / 4
