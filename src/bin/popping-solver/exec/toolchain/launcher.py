"""Examines or runs a solution. It has to work on Python 3.7, and on PyPy."""

import os
import sys

# A C stack of 1 MB holds about 2,000 calls. CPython from 3.11 on takes none for them.
# PyPy turns the limit into bytes of stack, about 790 for each call, and crashes if they are not there.
BYTES_A_CALL = 820 if sys.implementation.name == "pypy" else 512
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


def skip_console_commands() -> None:
    """On Windows, `pause` prints a line among the answers. The judge has no such command."""
    import popping_files

    real = os.system

    def system(command: str) -> int:
        return 0 if popping_files.is_for_console(command) else real(command)

    os.system = system  # type: ignore[assignment]


def run(source: str, name: str, settings: "list[str]") -> int:
    """Run the source as the main module, and return the exit status."""
    import atexit

    import popping_files

    stack, *module_folders = settings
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
    files = popping_files.RunFiles()
    if os.path.exists("../popping_cuts.py"):
        import popping_cuts

        popping_cuts.install(source)
    else:
        skip_console_commands()
    if "POPPING_TRIALS" in os.environ:
        import popping_trials

        files.takes_standard_streams = True
        files.install(source)
        popping_trials.try_each(files.take_written)
    elif "POPPING_PROBES" in os.environ:
        import popping_probe

        popping_probe.install()
    files.install(source)
    # The solution's threads may outlive this function.
    atexit.register(files.flush)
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
