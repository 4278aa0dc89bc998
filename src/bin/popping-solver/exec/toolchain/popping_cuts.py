"""Cuts out of an edited copy each call that could do harm. It has to work on Python 3.7.

A Python name can be bound to anything, so the functions themselves are replaced. Whatever `shutil`,
`pathlib` or `subprocess` does, it does through a few native modules, and of those only what is known
to be harmless stays. An audit hook would not do: it can only make a call fail, where we need
`os.system("pause")` to succeed, and Python 3.7 has none.
"""

import builtins
import os
import sys
import typing
import zlib

import popping_files

NATIVE_MODULES = (os.name, "_posixsubprocess", "_winapi")
HARMLESS = (
    "access close confstr cpu_count dup dup2 fspath fstat isatty listdir lseek lstat pipe read "
    "readlink register_at_fork scandir stat strerror sysconf times uname urandom write "
    "CloseHandle LCMapStringEx NeedCurrentDirectoryForExePath"
)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

allowed = os.environ["POPPING_CUTS"]
real_open = builtins.open
real_os_open = os.open
noted: "set[int]" = set()

Function = typing.Callable[..., object]


def come_to(name: str) -> None:
    """A call is known by its name and by the program's function that led to it."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__") != "__main__":
        frame = frame.f_back
    number = zlib.crc32(f"{name} {frame.f_code.co_name}".encode())
    if allowed != "any" and f",{number}," not in allowed:
        os._exit(1)
    if number not in noted:
        noted.add(number)
        with real_open("popping-reached.txt", "a") as file:
            print(number, file=file)


def cut(name: str) -> Function:
    def stand_in(*arguments: object, **_: object) -> int:
        if not arguments or not popping_files.is_for_console(arguments[0]):
            come_to(name)
        return 0

    return stand_in


def open_to_read(path: str, flags: int, *more: int, **named: int) -> int:
    if flags & WRITING:
        come_to("open")
        return real_os_open(os.devnull, os.O_RDWR)
    return real_os_open(path, flags, *more, **named)


def stand_ins() -> "dict[int, Function]":
    """Return what replaces each harmful function, by the identity of that."""
    found: dict[int, Function] = {}
    for module in NATIVE_MODULES:
        try:
            native = __import__(module)
        except ImportError:
            continue
        for name, value in members([native]):
            is_harmless = name in HARMLESS.split() or name.startswith(("_", "get", "Get", "WIF"))
            if callable(value) and not isinstance(value, type) and not is_harmless:
                found[id(value)] = open_to_read if name == "open" else cut(name)
    return found


def install(source: str) -> None:
    replacements = stand_ins()
    if "subprocess" in source:
        import subprocess

        # These would wait for the process that is never started.
        for name in ("run", "call", "check_call", "check_output"):
            replacements[id(getattr(subprocess, name))] = cut(name)
    # What was imported at start-up holds the real functions, and pathlib holds them in a class.
    modules = [module for name, module in sys.modules.items() if name != __name__]
    classes = [value for _, value in members(modules) if isinstance(value, type)]
    for holder in [*modules, *classes]:
        for name, value in members([holder]):
            if id(value) in replacements:
                stand_in = replacements[id(value)]
                is_class = isinstance(holder, type)
                setattr(holder, name, staticmethod(stand_in) if is_class else stand_in)


def members(holders: "typing.Iterable[object]") -> "list[tuple[str, object]]":
    return [pair for holder in holders for pair in getattr(holder, "__dict__", {}).items()]
