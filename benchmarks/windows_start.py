"""Times the Windows download under Wine: from the launcher to the first page, and the stop.

    PYTHONPATH=platform python -m benchmarks.windows_start ZIP

Prints the figures in docs/windows.md.
"""

import sys
import tempfile
import time
from statistics import median
from typing import Any

from testkit.wine.laptop import WineLaptop

LATER_STARTS = 5


def start_and_close(laptop: Any) -> tuple[float, float]:
    """The seconds of each. The hall gets a player, without whom its stop would make no backup."""
    began = time.monotonic()
    hall = laptop.start_hall()
    with hall.client() as client:
        client.get("/").raise_for_status()
        start_s = time.monotonic() - began
        client.post("/game", data={"username": "Anna", "difficulty": 1, "color": "b"})
    began = time.monotonic()
    laptop.close_the_window()
    hall.wait_closed()
    return start_s, time.monotonic() - began


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, WineLaptop(folder, sys.argv[1]) as laptop:
        first_s, _ = start_and_close(laptop)
        starts, stops = zip(*(start_and_close(laptop) for _ in range(LATER_STARTS)), strict=True)
    print(f"First start: {first_s:.1f} s")
    for name, times in (("Later starts", starts), ("Closing the window", stops)):
        print(f"{name}: median {median(times):.1f} s, from {min(times):.1f} to {max(times):.1f}")
