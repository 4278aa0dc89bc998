"""Examines or runs a solution. It has to work on Python 3.7, and on PyPy."""

import builtins
import codecs
import io
import os
import sys

# A C stack of 1 MB holds about 2,000 calls. CPython from 3.11 on takes none for them.
BYTES_A_CALL = 512
# A stack of this size is an experiment, in which the limit on calls must not get in the way.
LARGE_STACK = 512 << 20


def examine(source: str, modules: "list[str]") -> None:
    """Print as JSON whether the source parses, at all and as 3.7, and which modules are unknown."""
    import ast
    import importlib.util
    import json

    def fault(as_judge: bool) -> object:
        try:
            if as_judge and sys.version_info >= (3, 8):
                ast.parse(source, feature_version=(3, 7))
            else:
                compile(source, "solution", "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            message = getattr(error, "msg", str(error))
            return [getattr(error, "lineno", None), f"{type(error).__name__}: {message}"]
        return None

    known = set(sys.modules)
    unknown = [name for name in modules if name not in known and not importlib.util.find_spec(name)]
    print(json.dumps({"error": fault(False), "newer": fault(True), "unknown": unknown}))


class Redirection:
    """Stands in for `open`: every file that is read is the input, and every one written is ours."""

    def __init__(self, input_file: str, output_prefix: str) -> None:
        self.real_open = builtins.open
        self.input_file = os.path.abspath(input_file)
        self.output_prefix = os.path.abspath(output_prefix)
        self.numbers: dict[str, int] = {}
        self.written: list[io.IOBase] = []
        # Where many programs run in one process, none may use up or close the real streams.
        self.takes_standard_streams = False

    def install(self, source: str) -> None:
        builtins.open = io.open = self  # type: ignore[assignment]
        codecs.open = self.open_with_codec  # type: ignore[assignment]
        if "pathlib" in source:
            import pathlib

            # Before Python 3.11, pathlib keeps ways of its own to open a file.
            pathlib.Path.open = lambda path, *more, **named: self(path, *more, **named)  # type: ignore[method-assign,assignment]

    def open_with_codec(self, filename: str, mode: str = "r", *_: object, **__: object) -> object:
        return self(filename, mode.replace("b", ""))

    def __call__(self, file: object, mode: str = "r", *more: object, **named: object) -> object:
        writes = any(letter in mode for letter in "wax")
        if "+" in mode and not writes:
            # It would be free to change a file that is only read.
            file = self.input_file
        ours = None
        if self.takes_standard_streams and file in (0, 1, "/dev/stdin", "/dev/stdout"):
            file = "stream"
        if not isinstance(file, int):
            ours = self.in_place_of(os.fsdecode(file), writes)  # type: ignore[arg-type]
        if ours is None:
            opened = self.real_open(file, mode, *more, **named)  # type: ignore[call-overload]
        else:
            # Our files are in UTF-8, whatever the user's own were.
            opened = self.real_open(ours, mode, encoding=None if "b" in mode else "utf-8")
        if writes:
            self.written.append(opened)
        return opened

    def in_place_of(self, name: str, writes: bool) -> "str | None":
        if name == "/dev/null" or name.lower() == "nul":
            return os.devnull
        is_pythons = name.startswith((sys.prefix + os.sep, sys.base_prefix + os.sep, "/dev/"))
        is_read_as_it_is = (is_pythons or name.endswith(".py")) and os.path.exists(name)
        if name in ("/dev/stdout", "/dev/stderr") or is_read_as_it_is and not writes:
            return None
        if writes:
            return self.output_prefix + str(self.numbers.setdefault(name, len(self.numbers)))
        return self.input_file

    def flush(self) -> None:
        """PyPy does not flush a file that is left open."""
        while self.written:
            file = self.written.pop()
            if not file.closed:
                file.flush()


def run(source: str, name: str, settings: "list[str]") -> int:
    """Run the source as the main module, and return the exit status."""
    import atexit

    input_file, output_prefix, stack, *module_folders = settings
    code = compile(source, name, "exec", dont_inherit=True)
    module = type(sys)("__main__")
    module.__file__ = os.path.abspath(os.path.basename(name))
    sys.modules["launcher"] = sys.modules["__main__"]
    sys.modules["__main__"] = module
    sys.argv = [name]
    sys.path += module_folders
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, int(stack) // BYTES_A_CALL))
    if int(stack) >= LARGE_STACK:
        sys.setrecursionlimit(sys.maxsize)
    redirection = Redirection(input_file, output_prefix)
    if os.path.exists("../popping_cuts.py"):
        import popping_cuts

        popping_cuts.install()
    if "POPPING_TRIALS" in os.environ:
        import popping_trials

        redirection.takes_standard_streams = True
        redirection.install(source)
        popping_trials.try_each(redirection.flush)
    elif "POPPING_PROBES" in os.environ:
        import popping_probe

        popping_probe.install()
    redirection.install(source)
    # The solution's threads may outlive this function.
    atexit.register(redirection.flush)
    try:
        exec(code, vars(module))  # noqa: S102
    except Exception as error:  # noqa: BLE001
        import traceback

        frames = error.__traceback__
        traceback.print_exception(type(error), error, frames.tb_next if frames else None)
        return 1
    return 0


def main() -> None:
    task, name, *settings = sys.argv[1:]
    with open(name, encoding="utf-8") as file:
        source = file.read()
    if task == "examine":
        examine(source, settings)
    else:
        sys.exit(run(source, name, settings))


if __name__ == "__main__":
    main()
