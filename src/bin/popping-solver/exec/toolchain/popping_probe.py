"""The run-time half of the probes. It has to work on Python 3.7, and on PyPy."""

import atexit
import builtins
import collections
import os
import time
import typing

most_steps, unrecorded, milliseconds = map(int, os.environ["POPPING_PROBES"].split())
real_open = builtins.open
counts: "dict[int, int]" = collections.Counter()
seconds: "dict[int, float]" = collections.defaultdict(float)
steps = 0
latest_site = -1
latest_time = first_time = time.perf_counter()


def at(site: int) -> bool:
    global steps, latest_site, latest_time
    steps += 1
    if steps > unrecorded:
        counts[site] += 1
    if milliseconds:
        seconds[latest_site] += time.perf_counter() - latest_time
        latest_site = site
        latest_time = time.perf_counter()
    if steps > most_steps or latest_time - first_time > milliseconds / 1000:
        save()
        os._exit(1)
    return True


def each(site: int, items: "typing.Iterable[object]") -> "typing.Iterator[object]":
    for item in items:
        at(site)
        yield item


def save() -> None:
    with real_open("popping-counts.txt", "w") as file:
        for site, count in counts.items():
            print(site, count, int(seconds[site] * 1e9), file=file)


def install() -> None:
    vars(builtins).update(_popping_at=at, _popping_each=each)
    atexit.register(save)
