"""Where the process starts. It imports little, so that even an early Ctrl+C is quiet."""

import sys

from beebpoker.core import signals, statuses, streams


def main() -> None:
    try:
        with signals.ending_at_once():
            streams.guard_streams()
            from beebpoker import cli

            cli.main()
    except Exception:
        import traceback

        traceback.print_exc()
        sys.exit(statuses.FAILED)


if __name__ == "__main__":
    main()
