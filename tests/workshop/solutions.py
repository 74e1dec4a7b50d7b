"""What a pupil makes of each lesson's starter code, by following its hint."""

from gamehall.workshop.simulators import find_game

# For each lesson: pieces of the starter code, each followed by what it becomes.
EDITS = {
    ("dogs", "street"): ('return ""', 'return "R"'),
    ("dogs", "corner"): ('    return "R"', '    if x >= 16:\n        return "D"\n    return "R"'),
    ("dogs", "find"): (
        '        return "R"',
        '        if thing_x < x:\n            return "L"\n        return "R"',
    ),
    ("dogs", "fetch"): (
        "    for thing",
        '    if len(bag) == 3:\n        return "R"\n    for thing',
    ),
    ("dogs", "nearest"): (
        '        goal = thing["pos"]\n        shortest = steps',
        '        if steps < shortest:\n            goal = thing["pos"]\n'
        "            shortest = steps",
    ),
    ("dogs", "house"): (
        '["bag"]) > 0',
        '["bag"]) == 3',
        'thing["pos"])',
        'thing["pos"]) / state["map"]["lootTypes"][thing["type"]]["value"]',
    ),
    ("maze", "walls"): (
        '        return {"run"',
        '        if maze[next_y][next_x] != 1:\n            return {"run"',
    ),
    ("maze", "breadcrumbs"): ("    fewest = 999", "    crumbs.append([x, y])\n    fewest = 999"),
    ("maze", "race"): ("steps[wet] + 1", "steps[wet] + 1\n                queue.append(cell)"),
}


def starter(game, lesson):
    return find_game(game).lesson(lesson).starter_code


def solution(game, lesson):
    source, edits = starter(game, lesson), EDITS[game, lesson]
    for piece, replacement in zip(edits[::2], edits[1::2], strict=True):
        assert source.count(piece) == 1
        source = source.replace(piece, replacement)
    return source
