"""Which keys count where a table asks for any key."""

_MODIFIERS = {"shift", "ctrl", "alt", "capslock"}
_FUNCTION_KEYS = {f"f{number}" for number in range(1, 13)}


def any_key(key: str) -> bool:
    """Whether this counts where "any key" is asked for."""
    return key != "escape" and key not in _MODIFIERS and key not in _FUNCTION_KEYS
