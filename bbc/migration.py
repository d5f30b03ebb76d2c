"""Brings the state in an older snapshot up to today's version."""

import re
from dataclasses import asdict
from typing import Any

from bbc.cpu.kernel import CYCLES, IO_START
from bbc.devices import serial, via
from bbc.devices.analogue import AT_REST, CHANNELS
from bbc.devices.system_via import WRAP_LOW, WRAP_SIZES
from bbc.devices.video.crtc import Beam
from bbc.mos import addresses as at
from bbc.mos.clock import TICK, TICK_LATCH
from bbc.saved import checked

_AFTER_FONT = 0xC300
_JAM = b"\xf2"


def _via(old: dict[str, Any], now: int) -> dict[str, Any]:
    """Its timers could be polled, and fired once."""
    registers, expiry = old["registers"], checked(old["expiry"], tuple[int, int])
    running = checked(old["running"], int)
    expired = via.TIMER_1 * (now > expiry[0]) | via.TIMER_2 * (now > expiry[1])
    return {
        "output_a": registers[via.ORA],
        "output_b": registers[via.ORB],
        "direction_a": registers[via.DDRA],
        "direction_b": registers[via.DDRB],
        "latched_a": 0xFF,
        "latched_b": 0xFF,
        "acr": registers[via.ACR],
        "pcr": registers[via.PCR],
        "flags": running & expired,
        "enabled": 0,
        "t1_latch": registers[via.T1C_H] << 8 | registers[via.T1C_L],
        "t1_expiry": expiry[0] + via.TICK,
        "t1_armed": bool(running & ~expired & via.TIMER_1),
        "pb7": True,
        "t2_latch": registers[via.T2C_L],
        "t2_expiry": expiry[1] + via.TICK,
        "t2_pulses": 0xFFFF,
        "t2_armed": bool(running & ~expired & via.TIMER_2),
        "shifter": registers[via.SR],
        "shift_start": None,
    }


def _system_via(old: dict[str, Any], now: int, wrap_size: int) -> dict[str, Any]:
    """The OS kept its own clock, which the first timer now takes over."""
    clock, state = old["clock"], _via(old["vias"][0], now)
    overdue = via.TIMER_1 * (now >= clock["next_tick"])
    return state | {
        "acr": via.FREE_RUN | via.COUNT_PULSES * (not state["t2_armed"]),
        "pcr": 0x04,
        "flags": clock["flags"] | overdue,
        "enabled": clock["enabled"],
        "t1_latch": TICK_LATCH,
        "t1_expiry": clock["next_tick"] + TICK * bool(overdue),
        "t1_armed": True,
        "latch": 0xCF | WRAP_SIZES.index(wrap_size) << WRAP_LOW,
    }


def _serial(memory: bytes) -> dict[str, Any]:
    """There was no chip, only the OS's copies of its registers."""
    control, ula = memory[at.SERIAL_CONTROL], memory[at.SERIAL_ULA] & ~serial.MOTOR
    idle = dict.fromkeys(("flags", "seen", "data", "sent_at", "tone"), 0)
    return idle | {
        "control": control,
        "ula": ula,
        "holding": False,
        "coming": b"",
        "heard_at": None,
    }


def _memory(old: bytes) -> bytearray:
    """It keeps its own OS ROM, since its stack and vectors point into that."""
    memory = bytearray(old)
    rom = slice(_AFTER_FONT, IO_START)  # &FF filled the gaps, and is now an instruction
    memory[rom] = re.sub(rb"\xff{4,}", lambda gap: _JAM * len(gap[0]), memory[rom])
    memory[at.ADC_HIGH : at.ADC_HIGH + CHANNELS] = bytes([AT_REST >> 8]) * CHANNELS
    return memory


def _step(old: dict[str, Any], name: str, *arguments: object) -> list[object]:
    """Steps were known by their functions' names."""
    if name == "await_frame":  # it counted frames itself
        has_come = checked(arguments, tuple[int]) != (checked(old["clock"]["frames"], int),)
        arguments = (old["memory"][at.FRAME_COUNTER] + has_come,)
    return [checked(name, str).replace("_", "-"), *arguments]


def from_version_1(old: dict[str, Any]) -> dict[str, Any]:
    now, video, sound = old["cpu"][CYCLES], old["video"], old["sound"]
    wrap_size = checked(video["wrap_size"], int)
    wrap_size = wrap_size if wrap_size in WRAP_SIZES else WRAP_SIZES[0]  # MODE 7 had its own
    (registers, selected), (control, palette) = video["crtc"], video["ula"]
    return {
        "memory": _memory(checked(old["memory"], bytes)),
        "cpu": old["cpu"][: CYCLES + 1],
        "irq_unseen_at": 0,
        "devices": {
            "video": {
                "crtc": bytes(checked(registers, list[int])),
                "selected": selected,
                "beam": asdict(Beam(time=now)),
                "control": control,
                "palette": bytes(checked(palette, list[int])),
                "wrap_size": wrap_size,
                "fields": video["fields"],
            },
            "sound_chip": sound["chip"],
            "sockets": {"roms": old["roms"], "rams": [], "latched": old["socket"]},
            "analogue": {"control": 0, "result": AT_REST, "due": None},
            "system_via": _system_via(old, now, wrap_size),
            "user_via": _via(old["vias"][1], now),
            "serial": _serial(old["memory"]),
        },
        "os": {
            "calls": [
                call | {"steps": [_step(old, *each) for each in call["steps"]]}
                for call in checked(old["calls"], list[dict[str, Any]])
            ],
            "keyboard": {"active": True},  # so that it notices that all keys are up
            "sound": {key: sound[key] for key in ("voices", "active")},
            **{key: old[key] for key in ("waiting", "typist", "parameters", "vdu", "filing")},
        },
    }
