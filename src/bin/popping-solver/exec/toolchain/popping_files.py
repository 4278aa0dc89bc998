"""A program's files: each path is one file in the run's folder. It has to work on Python 3.7."""

from __future__ import annotations

import builtins
import codecs
import io
import os
import sys
import weakref

# Of a longer path, the end is kept.
NAME_LENGTH = 80


def is_for_console(command: object) -> bool:
    """Whether a command only holds or clears the console."""
    return str(command).lower() in ("pause", "cls", "clear")


class RunFiles:
    """Stands in for `open`. A file that is read without having been written is the input."""

    def __init__(self) -> None:
        self.real_open = builtins.open
        self.real = dict(vars(os))
        self.home = os.getcwd()
        self.input_file = os.path.abspath("popping-input.txt")
        self.written: set[str] = set()
        # Weakly, since CPython closes a file as soon as the program lets go of it.
        self.opened: weakref.WeakSet[io.IOBase] = weakref.WeakSet()
        # Where many programs run in one process, none may use up or close the real streams.
        self.takes_standard_streams = False

    def install(self, source: str) -> None:
        builtins.open = io.open = self  # type: ignore[assignment]
        codecs.open = self.open_with_codec  # type: ignore[assignment]
        for name in ("remove", "unlink", "stat", "rename", "replace"):
            setattr(os, name, OnWrittenFile(self, name))
        if "pathlib" in source:
            import pathlib

            # Before Python 3.11, pathlib keeps ways of its own to open a file.
            pathlib.Path.open = lambda path, *more, **named: self(path, *more, **named)  # type: ignore[method-assign,assignment]

    def open_with_codec(self, filename: str, mode: str = "r", *_: object, **__: object) -> object:
        return self(filename, mode.replace("b", ""))

    def __call__(self, file: object, mode: str = "r", *more: object, **named: object) -> object:
        writes = any(letter in mode for letter in "wax")
        if self.takes_standard_streams and file in (0, 1, "/dev/stdin", "/dev/stdout"):
            file = "stream" if writes else self.input_file
        # With an opener, as in tempfile, the path need not be that of the file.
        if not isinstance(file, int) and "opener" not in named:
            name = os.fsdecode(file)  # type: ignore[arg-type]
            file = self.to_write(name) if writes else self.to_read(name, mode)
        if file == self.input_file:
            # Our input is ASCII, whatever the user's own file was.
            return self.real_open(self.input_file, mode)
        opened = self.real_open(file, mode, *more, **named)  # type: ignore[call-overload]
        if writes:
            self.opened.add(opened)
        return opened

    def place(self, name: str) -> str:
        """A path inside the run's folder stays. Any other becomes a name without a folder."""
        if name == "/dev/null" or name.lower() == "nul":
            return os.devnull
        path = os.path.abspath(name.replace("\\", "/"))
        is_inside = (path + os.sep).startswith(self.home + os.sep)
        if is_inside and self.exists(os.path.dirname(path)):
            return path
        if name in ("/dev/stdout", "/dev/stderr") and self.exists(name):
            return name
        flat = "".join("%" if letter in "/\\:" else letter for letter in path)
        return os.path.join(self.home, flat[-NAME_LENGTH:])

    def exists(self, path: str) -> bool:
        return os.access(path, os.F_OK)

    def to_write(self, name: str) -> str:
        self.written.add(self.place(name))
        return self.place(name)

    def to_read(self, name: str, mode: str) -> str:
        place = self.place(name)
        if place in self.written or self.exists(place):
            return place
        is_pythons = name.startswith((sys.prefix + os.sep, sys.base_prefix + os.sep, "/dev/"))
        # With a plus, it would be free to change the file.
        if (is_pythons or name.endswith(".py")) and "+" not in mode and self.exists(name):
            return name
        return self.input_file

    def flush(self) -> None:
        """PyPy does not flush a file that is left open."""
        for file in self.opened:
            if not file.closed:
                file.flush()

    def take_written(self, most_bytes: int) -> list[tuple[bytes, bytes]]:
        """Return the name and the start of each written file, and remove it for the next trial."""
        while self.opened:
            self.opened.pop().close()
        texts = []
        for path in sorted(self.written):
            if path.startswith(self.home) and self.exists(path):
                with self.real_open(path, "rb") as file:
                    texts.append((os.fsencode(os.path.basename(path)), file.read(most_bytes)))
                self.real["remove"](path)
        self.written.clear()
        return texts


class OnWrittenFile:
    """Stands in for a function of `os`, so that it finds a written file where it is.

    It is no function, since pathlib puts these into a class, where one would become a method.
    """

    def __init__(self, files: RunFiles, name: str) -> None:
        self.files = files
        self.real = files.real[name]
        # In an edited copy, this one has been cut.
        self.otherwise = getattr(os, name)

    def __call__(self, path: object, *more: str, **named: object) -> object:
        is_named = isinstance(path, (str, os.PathLike)) and named.get("dir_fd") is None
        place = self.files.place(os.fsdecode(path)) if is_named else None  # type: ignore[arg-type]
        if place not in self.files.written or place == os.devnull:
            return self.otherwise(path, *more, **named)
        return self.real(place, *(self.files.to_write(os.fsdecode(new)) for new in more))
