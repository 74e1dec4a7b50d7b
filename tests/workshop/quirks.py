"""Expressions on which two Pythons easily disagree, each with what a bot must get."""

import random

PRELUDE = """
import collections, copy, dataclasses, enum, functools, operator, random, sys, time

STEPS = {"R": 1, "U": 2, "L": 3, "D": 4}
Way = enum.Enum("Way", "UP DOWN LEFT RIGHT")

class Node:
    def __init__(self, name):
        self.name = name

class Tied(Node):
    def __lt__(self, other):
        return self.name[0] < other.name[0]

class Named(Node):
    def __eq__(self, other):
        return self.name == getattr(other, "name", other)
    def __hash__(self):
        return hash(self.name)

@dataclasses.dataclass(frozen=True)
class Spot:
    x: int
    way: str

def without_left(keys):
    keys -= {"L"}
    return keys

def depth():
    try:
        return depth() + 1
    except RecursionError:
        return 0
"""

FIXED = {
    "list(STEPS.keys() - {'L'})": ["D", "R", "U"],
    "list(STEPS.keys() & 'RLUX')": ["L", "R", "U"],
    "list(['X'] | STEPS.keys())": ["D", "L", "R", "U", "X"],
    "list({'X', 'L'} ^ dict.keys(STEPS))": ["D", "R", "U", "X"],
    "[way for way, _ in STEPS.items() - {('L', 3)}]": ["D", "R", "U"],
    "list(without_left(STEPS.keys()))": ["D", "R", "U"],
    "list(functools.reduce(operator.and_, map(dict.keys, [STEPS] * 2)))": ["D", "L", "R", "U"],
    "list(collections.ChainMap(STEPS).keys() - {'L'})": ["D", "R", "U"],
    "list(collections.OrderedDict(STEPS).keys() - {'L'})": ["D", "R", "U"],
    "[*STEPS.keys(), *reversed(STEPS.keys()), STEPS.keys() == set(STEPS)]": [*"RULDDLUR", True],
    "list({'b', 'c'} | set('da'))": ["a", "b", "c", "d"],
    "[*frozenset('hgfe').union('dc').difference('e')]": ["c", "d", "f", "g", "h"],
    "list(dict.fromkeys({way.lower() for way in STEPS}))": ["d", "l", "r", "u"],
    "list(copy.deepcopy(set(STEPS)))": ["D", "L", "R", "U"],
    "f'{set(STEPS)}'": "{'D', 'L', 'R', 'U'}",
    "{(2, 1), (1, 9), (3, 0)}.pop()": [1, 9],
    "list({None, 'b', 'a', 2, (1, None), (1, 'x')})": ["a", "b", [1, "x"], [1, None], 2, None],
    "[''.join(each) for each in {frozenset(way) for way in STEPS}]": ["D", "L", "R", "U"],
    "[way.name for way in set(Way)]": ["DOWN", "LEFT", "RIGHT", "UP"],
    "[node.name for node in {Node(name) for name in 'qwertyuiop'}]": [*"qwertyuiop"],
    "[node.name for _, node in {(0, Node(name)) for name in 'qwerty'}]": [*"qwerty"],
    "[node.name for node in {Tied(name) for name in ['b2', 'a', 'b1']}]": ["a", "b2", "b1"],
    "[hash(7), hash(-7.0), hash(True), hash((1, 'a')) == hash((1.0, 'a'))]": [7, -7, 1, True],
    "[Named('a') in {'a'}, hash(Named('a')) == hash('a')]": [True, True],
    "random.Random(5).random()": random.Random(5).random(),
    "sum([0.1] * 10)": 1.0,
    "sum(each for each in [1e100, 1, -1e100])": 1.0,
}

ALIKE = [
    "[hash(each) for each in ('L', b'L', (3, 4), None, 0.1, 2**40, frozenset('ab'), Way.UP)]",
    "[hash(each) for each in (Spot(1, 'L'), Named('a'), Node('a'))]",
    "[random.choice(list(STEPS.keys() - {'L'})) for _ in range(9)]",
    "[random.Random().random(), random.SystemRandom().random(), random.seed(), random.random()]",
    "[random.seed(0.1), random.random(), random.seed(time.time()), random.random()]",
    "[random.sample(range(99), 3), random.choices('abc', k=3), random.randint(1, 10**12)]",
    "[time.perf_counter(), time.monotonic_ns()]",
    "[depth() // 20, sys.setrecursionlimit(2000)]",
]
"""Any value will do, if it is the same everywhere."""
