"""Exit statuses. Signal N gives 128 + N."""

DIFFERED = 1
BAD_INPUT = 2
OUT_OF_TIME = 3
FAILED = 4  # a worker died, or we have a bug; Python's own 1 would pass for a difference
INTERRUPTED = 130
CLOSED_PIPE = 141  # as if SIGPIPE had ended it, which is what a shell expects
