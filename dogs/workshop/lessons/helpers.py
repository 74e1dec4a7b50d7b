"""The path-finding that the last two lessons' starter code ends with."""

from django.utils.translation import gettext_lazy as _

HELPERS = """

# $helpers

STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
street = set()
counted = {}


def distance(state, place):
    x, y = state["me"]["pos"]
    return steps_to(state, place).get((round(x), round(y)), 999)


def way_to(state, place):
    x, y = state["me"]["pos"]
    steps, here = steps_to(state, place), distance(state, place)
    for move, (dx, dy) in STEPS.items():
        if steps.get((round(x) + dx, round(y) + dy), 999) < here:
            return move
    if abs(place[0] - x) > abs(place[1] - y):
        return "L" if place[0] < x else "R"
    return "U" if place[1] < y else "D"


def nearest_office(state):
    places = [[office["x"], office["y"]] for office in state["map"]["offices"]]
    return min(places, key=lambda place: distance(state, place))


def steps_to(state, place):
    if not street:
        for road in state["map"]["roads"]:
            left, right = sorted([road["x0"], road.get("x1", road["x0"])])
            top, bottom = sorted([road["y0"], road.get("y1", road["y0"])])
            for x in range(round(left), round(right) + 1):
                for y in range(round(top), round(bottom) + 1):
                    street.add((x, y))
    goal = (round(place[0]), round(place[1]))
    if goal not in counted:
        steps = counted[goal] = {goal: 0}
        queue = [goal]
        for x, y in queue:
            for dx, dy in STEPS.values():
                step = (x + dx, y + dy)
                if step in street and step not in steps:
                    steps[step] = steps[x, y] + 1
                    queue.append(step)
    return counted[goal]
"""

HELPERS_COMMENT = _("The helpers. You need not read or change them.")
