"""The 6522 Versatile Interface Adapter, of which the machine has two."""

from dataclasses import dataclass, field

# Its registers.
ORB, ORA, DDRB, DDRA, T1C_L, T1C_H, T1L_L, T1L_H, T2C_L, T2C_H, SR, ACR, PCR, IFR, IER = range(15)
ORA_QUIET = 15
TIMER_FLAGS = {T1C_L: 0x40, T2C_L: 0x20}
SET = 0x80  # in IFR, any flag; in IER, set the other bits rather than clear them


@dataclass
class Via:
    """Its timers can be read and polled but cannot interrupt."""

    registers: list[int] = field(default_factory=lambda: [0] * 16)
    expiry: list[int] = field(default_factory=lambda: [0, 0])  # each timer's cycle at zero
    running: int = 0  # the flags of timers that have been started and not yet acknowledged

    def read(self, register: int, now: int) -> int:
        if register in (T1C_L, T1C_H, T2C_L, T2C_H):
            count = (self.expiry[register >= T2C_L] - now) // 2
            if register in TIMER_FLAGS:
                self.running &= ~(self._flags(now) & TIMER_FLAGS[register])
            return count >> 8 * (register & 1) & 0xFF
        if register in (ORB, ORA, ORA_QUIET):  # lines that are inputs float high
            port, direction = (ORB, DDRB) if register == ORB else (ORA, DDRA)
            return self.registers[port] | self.registers[direction] ^ 0xFF
        return {IFR: self._flags(now), IER: SET}.get(register, self.registers[register])

    def _flags(self, now: int) -> int:
        timers = zip(TIMER_FLAGS.values(), self.expiry, strict=True)
        return self.running & sum(flag for flag, expiry in timers if now > expiry)

    def write(self, register: int, value: int, now: int) -> None:
        self.registers[ORA if register == ORA_QUIET else register] = value
        if register in (T1C_H, T2C_H):
            self.expiry[register == T2C_H] = now + 2 * (value << 8 | self.registers[register - 1])
            self.running |= TIMER_FLAGS[register - 1]
        elif register == IFR:
            self.running &= ~(self._flags(now) & value)
