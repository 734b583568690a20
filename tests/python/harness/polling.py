"""Waiting, with a bound, for work that happens in the background."""

import time


def eventually(read, accept=bool, seconds=30, every=0.5):
    """Returns the first value of `read()` that is accepted."""
    deadline = time.monotonic() + seconds
    while not accept(value := read()):
        assert time.monotonic() < deadline, f"still {value!r} after {seconds} s"
        time.sleep(every)
    return value
