"""Sounds, and a way to write down what the chip is told to play, as tunes.json has it."""

import json
from pathlib import Path

from bbc.devices.sound_chip import SILENT
from bbc.mos.clock import TICK

SECONDS = 4
RECORDING = Path(__file__).with_suffix(".json")


def shaped(envelope, sounds="SOUND 1,1,100,10"):
    return f"ENVELOPE 1,{envelope}:{sounds}"


TUNES = {
    "every pitch": shaped("1,1,0,0,255,0,0,126,0,0,-126,126,126", "SOUND 1,1,0,55"),
    "every volume": "FOR V%=-15 TO 0:SOUND 2,V%,53,1:NEXT",
    "chord": "SOUND &201,-15,53,5:K=INKEY(9):SOUND &202,-9,69,7:SOUND &203,-4,81,9",
    "unison": "SOUND &201,-15,149,3:SOUND &202,-15,149,3:SOUND &203,-15,149,3",
    "noises": "FOR P%=0 TO 7:SOUND 0,-12,P%,2:NEXT",
    "bell": "VDU 7",
    "no duration": "SOUND 1,-15,9,2:SOUND 1,-9,50,0:SOUND 1,-5,90,2",
    "for ever": "SOUND 1,-15,9,255",
    "attack decay sustain release": shaped("1,0,0,0,0,0,0,10,-3,-1,-2,120,80"),
    "slow steps": shaped("4,2,-2,1,3,3,6,30,-10,0,-9,126,60", "SOUND 1,1,100,20"),
    "pitch without repeat": shaped("130,3,-1,7,4,5,2,126,0,0,-5,126,126"),
    "empty sections": shaped("2,9,4,1,0,3,0,126,-1,0,-8,126,0"),
    "no step length": shaped("0,1,0,0,9,0,0,20,-9,0,-9,100,40"),
    "flat decay": shaped("1,0,0,0,0,0,0,40,0,-1,-4,120,60"),
    "flat attack": shaped("1,0,0,0,0,0,0,0,5,0,-4,60,120"),
    "decay the wrong way": shaped("1,0,0,0,0,0,0,40,-4,0,-4,60,120"),
    "rising sustain": shaped("1,0,0,0,0,0,0,40,-4,2,-4,80,60"),
    "rising decay": shaped("1,0,0,0,0,0,0,20,3,0,-4,40,120"),
    "falling attack": shaped("1,0,0,0,0,0,0,-2,1,0,-4,40,90", "SOUND 1,-15,9,2:SOUND 1,1,9,20"),
    "sustain dies away": shaped("1,1,0,0,99,0,0,126,-9,-6,-1,126,90"),
    "endless release": shaped("1,0,0,0,0,0,0,126,0,0,0,126,126"),
    "wrapping pitch": shaped("1,37,-90,5,9,4,2,127,-127,-1,-127,126,100"),
    "one after another": shaped("1,1,0,0,9,0,0,9,-4,0,-2,110,50", "SOUND 1,1,9,6:SOUND 1,1,99,6"),
    "held release": shaped(
        "1,1,-1,0,3,3,0,63,0,0,-2,126,126", "SOUND 1,1,9,4:SOUND &1001,0,0,6:SOUND 1,-9,99,2"
    ),
    "held fixed note": "SOUND 1,-15,9,4:SOUND &1001,0,0,6:SOUND 1,-9,99,2",
    "shaped noise": shaped("3,1,0,0,7,0,0,60,-2,0,-5,126,60", "SOUND 0,1,0,10"),
    "fanfare": shaped("1,0,0,0,0,0,0,126,-4,-1,-3,126,80", "FOR P%=0 TO 3:SOUND 1,1,P%*16,3:NEXT"),
}


class Score:
    """Each channel's audible changes, as "tick:period/attenuation" from the first."""

    def __init__(self):
        self._heard = {}

    def listen(self, cycle, registers):
        self._heard[cycle] = registers.copy()

    def lines(self):
        start = min(cycle for cycle, heard in self._heard.items() if min(heard[1::2]) < SILENT)
        by_tick = {round((cycle - start) / TICK): heard for cycle, heard in self._heard.items()}
        lines = []
        for register in range(0, 8, 2):
            changes, before = [], "off"
            for tick, heard in by_tick.items():
                period, attenuation = heard[register : register + 2]
                now = "off" if attenuation == SILENT else f"{period}/{attenuation}"
                if now != before and tick < 300:
                    changes.append(f"{tick}:{now}")
                before = now
            lines.append(" ".join(changes))
        return lines


def recorded():
    return json.loads(RECORDING.read_text(encoding="utf-8"))
