"""BBC BASIC's random numbers, used as the games use them (see docs/determinism.md)."""

MAX_SEED = 2**31 - 1
WARM_UP = 99

_WORD = 2**32 - 1


class Rnd:
    """A 33-bit shift register. Each new bit is the 20th latest exclusive-or the 33rd latest."""

    __slots__ = ("register",)

    def __init__(self, seed: int, warm_up: int = WARM_UP) -> None:
        """`RND(-seed)`, then a warm-up, because small seeds all start alike."""
        if not 1 <= seed <= MAX_SEED:
            raise ValueError(f"a seed is a number from 1 to {MAX_SEED}, not {seed}")
        self.register = -seed & _WORD
        for _ in range(warm_up):
            self.next()

    def next(self) -> int:
        """Bare `RND`: 32 new bits, signed."""
        old = self.register
        high = (old ^ old >> 13) & 0xFFFFF
        word = high << 12 | (high >> 8 ^ old >> 1) & 0xFFF
        self.register = (old & 1) << 32 | word
        return word - (word >> 31 << 32)

    def below(self, limit: int) -> int:
        """`ABS(RND MOD limit)`: from 0 to `limit` - 1."""
        # BASIC's MOD takes -2**31 for 0.
        return (abs(self.next()) & MAX_SEED) % limit
