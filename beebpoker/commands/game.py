"""The command that plays a game, made from its description."""

from typing import Any

import click

from beebpoker.commands import options
from beebpoker.core.game import GameDescription
from beebpoker.core.request import Side

MACHINE_FLAGS = ("dump_ram", "stats", "basic_rom", "font", "cpu", "real_tape")
_native_option = click.option(
    "--native", is_flag=True, help="Play the same game in EGA, without the 6502."
)


def game_command(game: GameDescription) -> click.Command:
    emulated = Side.EMULATED in game.sides

    @click.command(game.name, help=game.command_help, params=[*game.flags])
    @options.together(options.seed_option, options.match_option)
    @options.together(*[_native_option] * (len(game.sides) > 1))
    @options.together(options.terminal_option, options.record_option, options.headless_options)
    @options.together(*[options.from_option, options.machine_options] * emulated)
    def command(native: bool = False, **flags: Any) -> None:
        own_flags = {str(flag.name): flags.pop(str(flag.name)) for flag in game.flags}
        if not emulated and not flags["headless"]:
            options.refuse_given(["keys"], "needs --headless")
        side = Side.NATIVE if native else None
        request = options.request_of(side=side, own_flags=own_flags, **flags)
        if native:
            options.refuse_given(MACHINE_FLAGS, "is for the 6502, not --native")
            if request.program:
                raise click.UsageError("--from is for the 6502, not --native")
        options.run(game, game.prepared(request))

    return command
