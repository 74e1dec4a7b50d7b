"""Finds the places that a running dog passes close to."""

from bisect import bisect_left, insort
from math import sqrt

from dogs.rules.dog import Leg
from dogs.rules.roads import Point


class Spots:
    """Numbered points that a dog touches from `radius` away.

    For each axis the plane is cut into strips, and a strip lists in order the points that can be
    touched from it. A leg then costs one look-up and one bisection, whatever its length.
    """

    def __init__(self, radius: float) -> None:
        self._radius = radius
        self._strip_width = max(1.0, 2 * radius)
        self._strips: tuple[dict[float, list[tuple[float, float, int]]], ...] = ({}, {})

    def add(self, number: int, pos: Point) -> None:
        for axis, strip in self._strips_near(pos):
            insort(self._strips[axis].setdefault(strip, []), (pos[axis], pos[1 - axis], number))

    def remove(self, number: int, pos: Point) -> None:
        for axis, strip in self._strips_near(pos):
            self._strips[axis][strip].remove((pos[axis], pos[1 - axis], number))
            if not self._strips[axis][strip]:
                del self._strips[axis][strip]

    def touched(self, leg: Leg) -> list[tuple[float, float, int]]:
        """For each point in touch: how far into the leg that begins and ends, and its number."""
        axis, across, start, end, _ = leg
        strip = self._strips[axis].get(across // self._strip_width)
        if strip is None:
            return []
        radius = self._radius
        low, high = (start, end) if start < end else (end, start)
        if strip[0][0] > high + radius or strip[-1][0] < low - radius:
            return []
        touches = []
        for index in range(bisect_left(strip, (low - radius,)), len(strip)):
            along, line, number = strip[index]
            if along > high + radius:
                break
            if abs(line - across) <= radius:
                half_chord = sqrt(radius**2 - (line - across) ** 2)
                ahead = along - start if start < end else start - along
                enters, leaves = max(0.0, ahead - half_chord), min(high - low, ahead + half_chord)
                if enters <= leaves:
                    touches.append((enters, leaves, number))
        return touches

    def _strips_near(self, pos: Point) -> set[tuple[int, float]]:
        return {
            (axis, (pos[1 - axis] + offset) // self._strip_width)
            for axis in (0, 1)
            for offset in (-self._radius, 0.0, self._radius)
        }
