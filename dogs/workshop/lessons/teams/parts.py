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

LIGHT_BAG = """\
    if len(me["bag"]) >= 2:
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

HUNTING = """\
    for dog in state["others"]:
        if dog["team"] != me["team"] and len(dog["bag"]) > len(me["bag"]):
            if not dog["safe"] and distance(state, dog["pos"]) < 12:
                return way_to(state, dog["pos"])
"""
