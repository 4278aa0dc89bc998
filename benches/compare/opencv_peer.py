"""Solve clean judge input with OpenCV. Prints the seconds spent counting, then the answers."""

import sys
import time
from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

NEIGHBOURHOOD = np.ones((3, 3), np.uint8)


def boards(data: bytes) -> Iterator[NDArray[np.uint8]]:
    """Yield each board with 1 for a mine and 0 for a safe cell."""
    words = iter(data.split())
    for _ in range(int(next(words))):
        side = int(next(words))
        cells = np.frombuffer(b"".join(next(words) for _ in range(side)), np.uint8)
        yield (cells == ord("*")).astype(np.uint8).reshape(side, side)


def clicks(mines: NDArray[np.uint8]) -> int:
    zeros = np.bitwise_xor(cv2.dilate(mines, NEIGHBOURHOOD), 1)
    labels, _ = cv2.connectedComponents(zeros, connectivity=8)
    reached = cv2.countNonZero(cv2.dilate(zeros, NEIGHBOURHOOD))
    # Label 0 is the background.
    return int(labels - 1 + mines.size - cv2.countNonZero(mines) - reached)


def main() -> None:
    parsed = list(boards(sys.stdin.buffer.read()))
    start = time.perf_counter()
    answers = [clicks(mines) for mines in parsed]
    print(time.perf_counter() - start)
    for case, answer in enumerate(answers, 1):
        print(f"#{case} {answer}")


if __name__ == "__main__":
    main()
