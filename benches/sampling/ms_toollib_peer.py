"""Count so many expert boards with ms_toollib, on every core. Prints the seconds that it took."""

import sys
import time

import ms_toollib


def main() -> None:
    boards = int(sys.argv[1])
    start = time.perf_counter()
    # It keeps this cell, the top left one, free of mines.
    counts = ms_toollib.sample_bbbvs_exp(0, 0, boards)
    seconds = time.perf_counter() - start
    if sum(counts) != boards:
        sys.exit("ms_toollib counted another number of boards")
    print(seconds)


if __name__ == "__main__":
    main()
