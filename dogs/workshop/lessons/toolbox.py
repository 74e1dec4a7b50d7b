"""The path-finding that lessons in larger towns lend to the pupil."""

TOOLBOX = """\
STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
street = set()
counted = {}


def distance(state, place):
    return steps_between(state, state["me"]["pos"], place)


def steps_between(state, start, place):
    return steps_to(state, place).get((round(start[0]), round(start[1])), 999)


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


def value_of(state, thing):
    return state["map"]["lootTypes"][thing["type"]]["value"]


def steps_to(state, place):
    goal = (round(place[0]), round(place[1]))
    if goal in counted:
        return counted[goal]
    if not street:
        for road in state["map"]["roads"]:
            left, right = sorted([road["x0"], road.get("x1", road["x0"])])
            top, bottom = sorted([road["y0"], road.get("y1", road["y0"])])
            for x in range(round(left), round(right) + 1):
                for y in range(round(top), round(bottom) + 1):
                    street.add((x, y))
    steps = counted[goal] = {goal: 0}
    queue = [goal]
    for x, y in queue:
        for dx, dy in STEPS.values():
            step = (x + dx, y + dy)
            if step in street and step not in steps:
                steps[step] = steps[x, y] + 1
                queue.append(step)
    return steps
"""
