"""The OS's routine work, done by the fast core's aide: plain printing, and quiet interrupts.

They are most of the reasons for which a BASIC program stops the 6502, and each stop costs as much
as thousands of its cycles. See `bbc.cpu.aide`.
"""

from array import array
from collections.abc import Callable

from bbc.cpu.aide import compilable
from bbc.cpu.kernel import CYCLES, DEADLINE, INTERRUPT, JAMMED, PC, A, P
from bbc.mos import addresses as at
from bbc.mos import clock, interrupts, output
from bbc.mos.events import Event
from bbc.mos.kernel import Mos
from bbc.mos.tables import TRAP_OPCODE, Trap
from bbc.mos.vdu import colours, usual
from bbc.scheduler import NEVER

# The shared words. The codes of the characters printed follow their count.
TICK_DUE, FRAME_DUE, FRAME_PERIOD, CONVERSION_CYCLES, PRINTED = range(5)
_MOST_PRINTED = 256

_WRCH = int(Trap.WRCH)
_TIMER_EVENT, _FRAME_EVENT, _CONVERSION_EVENT = (
    at.EVENTS_ENABLED + event for event in (Event.TIMER, Event.FRAME, Event.CONVERSION)
)
_BOTH = interrupts.CLOCK | interrupts.FRAME


class Routine:
    """Python's side of the aide."""

    def __init__(self, os: Mos) -> None:
        self._os = os
        self.words = array("q", [NEVER, NEVER, 0, 0, 0] + [0] * _MOST_PRINTED)
        os.cpu.brief_aide(self.words, os.hardware.video.crtc.registers)

    def collect_printing(self) -> None:
        words, os = self.words, self._os
        os.transcript.codes += bytes(words[PRINTED + 1 : PRINTED + 1 + words[PRINTED]].tolist())
        words[PRINTED] = 0
        os.polls.stops += 1

    def run_quietly(self, run: Callable[[int], int], deadline: int) -> int:
        """With no sound playing: run through the interrupts, if they have only counting to do."""
        os, words = self._os, self.words
        scheduler, via, video = os.hardware.scheduler, os.hardware.system_via, os.hardware.video
        busy = os.keyboard.active or via.enabled & _BOTH != _BOTH
        if busy or via.beat != clock.TICK or video.beat < clock.TICK:
            return run(min(scheduler.next, deadline))
        converting = via.enabled & interrupts.CONVERSION and not os.hardware.analogue.due
        words[CONVERSION_CYCLES] = interrupts.CONVERSION_CYCLES if converting else 0
        words[TICK_DUE] = tick = scheduler.due(via.t1_alarm)
        words[FRAME_DUE] = frame = scheduler.due(video.alarm)
        words[FRAME_PERIOD] = video.beat
        stop = run(min(scheduler.next_besides(via.t1_alarm, video.alarm), deadline))
        if words[TICK_DUE] != tick:
            via.pass_beats((words[TICK_DUE] - tick) // clock.TICK)
        if words[FRAME_DUE] != frame:
            video.pass_beats((words[FRAME_DUE] - frame) // video.beat)
        words[TICK_DUE] = words[FRAME_DUE] = NEVER
        return stop


def attend(
    memory: bytearray,
    state: "array[int]",
    words: "array[int]",
    crtc: bytearray,
    stop: int,
    deadline: int,
) -> int:
    due = min(words[TICK_DUE], words[FRAME_DUE], deadline)
    if stop == JAMMED:
        return due if _print(memory, state, words, crtc, due) else 0
    if stop != DEADLINE or state[CYCLES] >= deadline:
        return 0
    if state[CYCLES] >= due and not _serve(memory, state, words):
        return 0
    return min(words[TICK_DUE], words[FRAME_DUE], deadline)


@compilable
def _print(
    memory: bytearray, state: "array[int]", words: "array[int]", crtc: bytearray, due: int
) -> bool:
    """What `output.oswrch` does, if that is no more than `usual.write`."""
    pc, code = state[PC], state[A]
    if not (at.OS_ROM <= pc < 0xFFFF and memory[pc] == TRAP_OPCODE and memory[pc + 1] == _WRCH):
        return False
    if memory[at.OUTPUT_STREAMS] & output.NO_SCREEN or memory[at.SPOOL_HANDLE]:
        return False
    may_be_late = state[CYCLES] + usual.LONGEST >= due and output.is_waited_for(memory)
    if may_be_late or words[PRINTED] == _MOST_PRINTED:
        return False
    noted = memory[at.WRCHV + 1] < 0x80
    cycles = usual.write(memory, crtc, code)
    if not cycles:
        return False
    if not noted:
        words[PRINTED] += 1
        words[PRINTED + words[PRINTED]] = code
    state[PC], state[P] = pc + 2, state[P] & output.KEPT_FLAGS
    state[CYCLES] += cycles
    return True


@compilable
def _serve(memory: bytearray, state: "array[int]", words: "array[int]") -> bool:
    """What `interrupts.serve_at_once` does for the one that is due, if that is only to count."""
    if state[P] & INTERRUPT or memory[at.SYSTEM_VIA_MASK] & _BOTH != _BOTH:
        return False
    if not interrupts.is_unhooked(memory):
        return False
    if memory[_TIMER_EVENT] or memory[_FRAME_EVENT] or memory[_CONVERSION_EVENT]:
        return False
    if state[CYCLES] < words[FRAME_DUE]:
        clock.count_tick(memory)
        state[CYCLES] += interrupts.CLOCK_CYCLES
        state[CYCLES] += words[CONVERSION_CYCLES] if memory[at.ADC_CHANNELS] else 0
        words[TICK_DUE] += clock.TICK
    elif colours.count_towards_flash(memory):
        clock.count_frame(memory)
        state[CYCLES] += interrupts.FRAME_CYCLES
        words[FRAME_DUE] += words[FRAME_PERIOD]
    else:
        return False
    return True
