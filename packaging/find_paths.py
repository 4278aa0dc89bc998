"""find_paths.py FILE FOLDER...: fails if the file, or a member of a wheel, holds a path in a folder."""

import re
import sys
import zipfile
from pathlib import Path


def contents(file: Path) -> dict[str, bytes]:
    if file.suffix != ".whl":
        return {str(file): file.read_bytes()}
    with zipfile.ZipFile(file) as wheel:
        return {f"{file}: {name}": wheel.read(name) for name in wheel.namelist()}


def main() -> None:
    file, *folders = sys.argv[1:]
    choices = b"|".join(re.escape(folder.encode()) for folder in folders)
    local_path = re.compile(b"(" + choices + rb")(?![\w.-])[!-~]{0,80}")
    for name, content in contents(Path(file)).items():
        if found := local_path.search(content):
            sys.exit(f"{name} holds a path of the builder's: {found[0].decode()}")


if __name__ == "__main__":
    main()
