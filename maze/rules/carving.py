"""Makes random mazes."""

from random import Random

from maze.rules.grid import FLOOR, HEADINGS, START, WALL, Cell, Maze, neighbours, steps_from

JUNCTIONS_PER_LOOP = 12


def carve(size: int, rng: Random) -> Maze:
    """A maze of `size` corridors per side, with a few loops and its exit far from the start."""
    side = 2 * size + 1
    start = (rng.randrange(1, side, 2), rng.randrange(1, side, 2))
    floor = _dig_tree(start, side, rng)

    inside = range(1, side - 1)
    partitions = [(r, c) for r in inside for c in inside if (r + c) % 2 and (r, c) not in floor]
    floor.update(rng.sample(partitions, max(1, size * size // JUNCTIONS_PER_LOOP)))

    steps = steps_from(start, floor.__contains__)
    doors = {
        door: distance
        for cell, distance in steps.items()
        for door in neighbours(cell)
        if {0, side - 1} & set(door) and sum(door) % 2
    }
    floor.add(max(doors, key=doors.__getitem__))

    rows = [[FLOOR if (r, c) in floor else WALL for c in range(side)] for r in range(side)]
    rows[start[0]][start[1]] = START
    return Maze(rows)


def _dig_tree(start: Cell, side: int, rng: Random) -> set[Cell]:
    """Joins all junctions by a random depth-first walk, which gives long, winding corridors."""
    floor = {start}
    path = [start]
    while path:
        row, column = path[-1]
        untouched = [
            (r, c)
            for r, c in ((row + 2 * down, column + 2 * right) for down, right in HEADINGS)
            if 0 < r < side and 0 < c < side and (r, c) not in floor
        ]
        if untouched:
            r, c = rng.choice(untouched)
            floor |= {(r, c), ((r + row) // 2, (c + column) // 2)}
            path.append((r, c))
        else:
            path.pop()
    return floor
