"""Cuts out of an edited copy each call that could do harm. It has to work on Python 3.7.

A Python name can be bound to anything, so the functions themselves are replaced. What `shutil`,
`pathlib` and the like do to a file, they do through `os`, and of that only what is known to be
harmless stays.
"""

import builtins
import os
import sys
import types
import typing
import zlib

HARMLESS = (
    "access close cpu_count dup dup2 fspath fstat isatty listdir lseek lstat read readlink "
    "register_at_fork scandir stat strerror times uname urandom write"
)
# These reach the system without `os`.
CUT_WHOLE = ("subprocess", "socket")
CONSOLE_COMMANDS = ("pause", "cls", "clear")
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

allowed = os.environ["POPPING_CUTS"]
real_open = builtins.open
real_os_open = os.open
noted: "set[int]" = set()

Function = typing.Callable[..., object]


def come_to(name: str) -> None:
    """A call is known by its name and by the function that makes it, which no edit moves."""
    number = zlib.crc32(f"{name} {sys._getframe(2).f_code.co_name}".encode())
    if allowed != "any" and f",{number}," not in allowed:
        os._exit(1)
    if number not in noted:
        noted.add(number)
        with real_open("popping-reached.txt", "a") as file:
            print(number, file=file)


def cut(name: str) -> Function:
    def stand_in(*arguments: object, **_: object) -> int:
        if not arguments or str(arguments[0]).lower() not in CONSOLE_COMMANDS:
            come_to(name)
        return 0

    return stand_in


def open_to_read(path: str, flags: int, *more: int, **named: int) -> int:
    if flags & WRITING:
        come_to("open")
        return real_os_open(os.devnull, os.O_RDWR)
    return real_os_open(path, flags, *more, **named)


def install() -> None:
    native = sys.modules[os.name]
    for name, value in list(vars(native).items()):
        is_harmless = name in HARMLESS.split() or name.startswith(("_", "get", "W"))
        if callable(value) and not isinstance(value, type) and not is_harmless:
            stand_in = open_to_read if name == "open" else cut(name)
            setattr(native, name, stand_in)
            setattr(os, name, stand_in)
    for name in CUT_WHOLE:
        sys.modules[name] = types.ModuleType(name)
        vars(sys.modules[name]).update(__getattr__=cut, __all__=[], __file__=name, __path__=[])
