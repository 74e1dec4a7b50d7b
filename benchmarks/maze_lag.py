"""Prints how many well-aimed shots count, with lag compensation and without. The run is seeded."""

from maze.tests.lag import simulate


def main() -> None:
    print("| Round trip | Updates | Corrected | Shots | Hits, compensated | Hits, uncompensated |")
    print("|---|---|---|---|---|---|")
    for round_trip_ms in range(0, 201, 50):
        run = simulate(round_trip_ms, jitter_ms=50, seconds=300, seed=1)
        print(
            f"| {round_trip_ms} ms | {run.updates:,} | {run.corrections} | {run.shots:,} "
            f"| {run.hits / run.shots:.1%} | {run.hits_without_compensation / run.shots:.1%} |"
        )


if __name__ == "__main__":
    main()
