from random import Random

import pytest

from maze.rules.carving import carve
from maze.rules.grid import WALL
from maze.rules.settings import SIZES


def flood(rows, start):
    """Steps from the start, worked out without the code under test."""
    steps, edge, distance = {}, {start}, 0
    while edge:
        steps |= dict.fromkeys(edge, distance)
        around = {(r + a, c + b) for r, c in edge for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        inside = {(r, c) for r, c in around if 0 <= r < len(rows) and 0 <= c < len(rows)}
        edge = {(r, c) for r, c in inside if rows[r][c] != WALL} - steps.keys()
        distance += 1
    return steps


@pytest.mark.parametrize("size", SIZES)
def test_every_maze_can_be_solved_and_has_loops_and_one_far_exit(size):
    side = 2 * size + 1
    for seed in range(20):
        rows = carve(size, Random(seed)).rows
        assert [len(row) for row in rows] == [side] * side
        floor = {(r, c) for r in range(side) for c in range(side) if rows[r][c] != WALL}
        (start,) = [(r, c) for r, c in floor if rows[r][c] == 2]
        (exit_,) = [cell for cell in floor if {0, side - 1} & set(cell)]
        steps = flood(rows, start)

        assert steps.keys() == floor
        assert rows[exit_[0]][exit_[1]] == 0
        assert steps[exit_] > 2 * (size - 1)
        links = sum(((r + 1, c) in floor) + ((r, c + 1) in floor) for r, c in floor)
        assert links >= len(floor), "a maze without a loop has one link fewer than cells"


def test_the_seed_decides_the_maze():
    assert carve(7, Random(1)).rows == carve(7, Random(1)).rows != carve(7, Random(2)).rows
