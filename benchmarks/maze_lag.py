"""Prints how many well-aimed shots count and how evenly others glide. The run is seeded."""

from benchmarks.harness import set_up_django

COLUMNS = ["Round trip", "Feed", "Corrected", "Shots", "Hits", "Hits, uncompensated", "Jolt"]


def main() -> None:
    set_up_django()
    from maze.tests.lag import simulate

    print("|", " | ".join(COLUMNS), "|")
    print("|" + "---|" * len(COLUMNS))
    for round_trip_ms in range(0, 201, 100):
        for feed in ("JSON", "lean"):
            run = simulate(round_trip_ms, jitter_ms=50, seconds=300, seed=1, is_lean=feed == "lean")
            print(
                f"| {round_trip_ms} ms | {feed} | {run.corrections} of {run.updates:,} "
                f"| {run.shots:,} | {run.hits / run.shots:.1%} "
                f"| {run.hits_without_compensation / run.shots:.1%} | {run.jolt:.2f} |"
            )


if __name__ == "__main__":
    main()
