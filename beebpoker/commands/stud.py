from beebpoker.commands.game import game_command

command = game_command("stud", "Five-card Stud Poker, in BBC BASIC on the 6502.")
