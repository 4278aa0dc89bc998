"""Examines or runs a solution. It has to work on Python 3.7, and on PyPy."""

import builtins
import io
import os
import sys

# A C stack of 1 MB holds about 2,000 calls. CPython from 3.11 on takes none for them.
BYTES_A_CALL = 512


def examine(source: str) -> None:
    """Print as JSON which Python this is, and whether the source parses: at all, and as 3.7."""
    import ast
    import json
    import platform

    def fault(as_judge: bool) -> object:
        try:
            if as_judge and sys.version_info >= (3, 8):
                ast.parse(source, feature_version=(3, 7))
            else:
                compile(source, "solution", "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            message = getattr(error, "msg", str(error))
            return [getattr(error, "lineno", None), f"{type(error).__name__}: {message}"]
        return None

    name = f"{platform.python_implementation()} {platform.python_version()}"
    found = {"path": sys.executable, "name": name, "error": fault(False), "newer": fault(True)}
    print(json.dumps(found))


def redirect_files(input_file: str, output_prefix: str) -> "list[io.IOBase]":
    """Make every file that is read the input, and every file that is written one of ours."""
    real_open = builtins.open
    input_file, output_prefix = os.path.abspath(input_file), os.path.abspath(output_prefix)
    untouched = (sys.prefix + os.sep, sys.base_prefix + os.sep, "/dev/")
    numbers: dict[str, int] = {}
    written: list[io.IOBase] = []

    def redirected(file: "str | int", mode: str = "r", *more: object, **named: object) -> object:
        writes = any(letter in mode for letter in "wax")
        if not isinstance(file, int):
            name = os.fsdecode(file)
            if name == os.devnull or name.startswith(untouched) and os.path.exists(name):
                pass
            elif writes:
                file = output_prefix + str(numbers.setdefault(name, len(numbers)))
            else:
                file = input_file
        opened = real_open(file, mode, *more, **named)  # type: ignore[call-overload]
        if writes:
            written.append(opened)
        return opened

    builtins.open = io.open = redirected  # type: ignore[assignment]
    return written


def run(source: str, name: str, input_file: str, output_prefix: str, stack: int) -> int:
    """Run the source as the main module, and return the exit status."""
    code = compile(source, name, "exec", dont_inherit=True)
    module = type(sys)("__main__")
    module.__file__ = os.path.abspath(name)
    sys.modules["launcher"], sys.modules["__main__"] = sys.modules["__main__"], module
    sys.argv = [name]
    set_limit, real_open = sys.setrecursionlimit, builtins.open
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, stack // BYTES_A_CALL))
    written = redirect_files(input_file, output_prefix)

    # PyPy does not flush a file that is left open, and the solution's threads may outlive it.
    def flush() -> None:
        for file in written:
            if not file.closed:
                file.flush()

    import atexit

    atexit.register(flush)
    try:
        exec(code, vars(module))  # noqa: S102
    except Exception as error:  # noqa: BLE001
        builtins.open = io.open = real_open
        import traceback

        frames = error.__traceback__
        traceback.print_exception(type(error), error, frames.tb_next if frames else None)
        return 1
    return 0


def main() -> None:
    task, name = sys.argv[1:3]
    with open(name, encoding="utf-8") as file:
        source = file.read()
    if task == "examine":
        examine(source)
    else:
        sys.exit(run(source, name, sys.argv[3], sys.argv[4], int(sys.argv[5])))


if __name__ == "__main__":
    main()
