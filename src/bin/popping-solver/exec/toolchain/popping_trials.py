"""Runs one source after another, each in a namespace of its own. It has to work on Python 3.7."""

import builtins
import io
import json
import os
import sys
import threading
import typing
import warnings

MOST_STEPS = int(os.environ["POPPING_PROBES"].split()[0])
MOST_BYTES = int(os.environ["POPPING_TRIALS"])
real_open = builtins.open
steps = 0

TakeWritten = typing.Callable[[int], typing.List[typing.Tuple[bytes, bytes]]]


class OutOfSteps(BaseException):
    pass


def at(_site: int) -> bool:
    global steps
    steps += 1
    if steps > MOST_STEPS:
        raise OutOfSteps
    return True


def each(site: int, items: "typing.Iterable[object]") -> "typing.Iterable[object]":
    global steps
    # What cannot grow is paid for at once, which is much quicker.
    if isinstance(items, (range, tuple, str)):
        steps += len(items)
        at(site)
        return items
    return (item for item in items if at(site))


def attempt(source: str, given: bytes, take_written: TakeWritten) -> bytes:
    """Return the record of one trial."""
    global steps
    steps = 0
    printed = io.BytesIO()
    stdout = io.TextIOWrapper(printed, "utf-8", write_through=True)
    sys.stdin = io.TextIOWrapper(io.BytesIO(given), "utf-8")
    sys.stdout = stdout
    sys.stderr = io.StringIO()
    is_finished = False
    try:
        exec(compile(source, "trial", "exec"), {"__name__": "__main__", "__file__": "trial.py"})  # noqa: S102
        is_finished = True
    except SystemExit as end:
        is_finished = not end.code
    except BaseException:  # noqa: BLE001, S110
        pass
    for thread in threading.enumerate():
        if thread is not threading.main_thread() and not thread.daemon:
            thread.join()
    output = without_dividers(b"" if printed.closed else printed.getvalue())
    for name, text in take_written(MOST_BYTES):
        output += b"\v%s\n%s" % (name, without_dividers(text))
    word = b"ok" if is_finished and steps <= MOST_STEPS else b"failed"
    return b"%s %d\n%s\f" % (word, steps, output)


def without_dividers(text: bytes) -> bytes:
    return text[:MOST_BYTES].replace(b"\f", b" ").replace(b"\v", b" ")


def try_each(take_written: TakeWritten) -> None:
    warnings.simplefilter("ignore")
    vars(builtins).update(_popping_at=at, _popping_each=each)
    with real_open("popping-input.txt", "rb") as file:
        given = file.read()
    with real_open("popping-jobs.txt", encoding="utf-8") as jobs:
        sources = [json.loads(job) for job in jobs]
    with real_open("popping-results.txt", "wb", buffering=0) as results:
        for source in sources:
            results.write(attempt(source, given, take_written))
    os._exit(0)
