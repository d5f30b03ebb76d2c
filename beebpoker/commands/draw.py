from beebpoker.commands.game import game_command

command = game_command("draw", "Five-card Draw Poker, in BBC BASIC on the 6502.")
