"""Pieces of the team bot, which grows from lesson to lesson."""

HOME = """\
def turn(state):
    me = state["me"]
    office = state["map"]["offices"][me["team"]]
    home = [office["x"], office["y"]]
"""

IN_TIME = """\
    if state["timeLeft"] < distance(state, home) * 250 + 500:
        return way_to(state, home)
"""

NEAREST = """
    goal = home
    shortest = 999
    for thing in state["lostObjects"].values():
        steps = distance(state, thing["pos"])
        if steps < shortest:
            goal = thing["pos"]
            shortest = steps
    return way_to(state, goal)
"""

BEST = """
    goal = home
    best = 0
    for thing in state["lostObjects"].values():
        mark = value_of(state, thing) / (distance(state, thing["pos"]) + 1)
        if mark > best:
            goal = thing["pos"]
            best = mark
    return way_to(state, goal)
"""

BEST_OR_PREY = BEST.replace(
    "    return way_to",
    """\
    for dog in state["others"]:
        if dog["team"] != me["team"] and len(dog["bag"]) > len(me["bag"]) + 1 and not dog["safe"]:
            mark = 30 * len(dog["bag"]) / (distance(state, dog["pos"]) + 1)
            if mark > best:
                goal = dog["pos"]
                best = mark
    return way_to""",
)


def going_home_with(things: int) -> str:
    return f'    if len(me["bag"]) >= {things}:\n        return way_to(state, home)\n'
