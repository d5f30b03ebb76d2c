"""The flags of each command. It imports its heavy parts when it runs, so that --help is quick."""
