"""Picking things up and handing them in, in the order in which dogs get there."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from dogs.rules.dog import Carried, Dog, Leg
from dogs.rules.events import Delivered, Event, PickedUp
from dogs.rules.loot import LooseLoot
from dogs.rules.town import Town


class Contact(NamedTuple):
    """The part of a tick that a dog spends in touch with a thing or, without one, an office."""

    begins_s: float
    ends_s: float
    dog: Dog
    thing_id: int | None


def fetch(runs: list[tuple[Dog, list[Leg]]], loot: LooseLoot, town: Town) -> list[Event]:
    """Pick up and deliver all that these runs pass."""
    contacts = [*_contacts(runs, loot, town)]
    return settle(sorted(contacts, key=attrgetter("begins_s")), loot, town) if contacts else []


def settle(contacts: list[Contact], loot: LooseLoot, town: Town) -> list[Event]:
    """Pick up and deliver at each of these contacts, which are in the order of their beginnings.

    A contact counts for as long as it lasts, so the outcome is the same however time is cut into
    ticks: a dog that empties a full bag beside a thing picks it up.
    """
    events: list[Event] = []
    in_touch: dict[Dog, list[Contact]] = {}
    for contact in contacts:
        dog = contact.dog
        lasting = [old for old in in_touch.get(dog, ()) if old.ends_s >= contact.begins_s]
        in_touch[dog] = [*lasting, contact]
        events += _exchange(dog, [each.thing_id for each in in_touch[dog]], loot, town)
    return events


def _contacts(runs: list[tuple[Dog, list[Leg]]], loot: LooseLoot, town: Town) -> Iterator[Contact]:
    speed = town.speed_per_s
    for dog, legs in runs:
        for leg in legs:
            _, _, start, end, began_s = leg
            if start == end:
                continue
            for enters, leaves, thing_id in loot.spots.touched(leg):
                yield Contact(began_s + enters / speed, began_s + leaves / speed, dog, thing_id)
            for enters, leaves, _ in town.offices.touched(leg):
                yield Contact(began_s + enters / speed, began_s + leaves / speed, dog, None)


def _exchange(dog: Dog, touching: list[int | None], loot: LooseLoot, town: Town) -> Iterator[Event]:
    at_office = None in touching
    if at_office and dog.bag:
        yield _deliver(dog, town)
    for thing_id in touching:
        if thing_id in loot.things and len(dog.bag) < town.bag_capacity:
            dog.bag.append(Carried(thing_id, loot.take(thing_id).type))
            yield PickedUp(dog, thing_id)
            if at_office:
                yield _deliver(dog, town)


def _deliver(dog: Dog, town: Town) -> Delivered:
    points = sum(town.loot_values[thing.type] for thing in dog.bag)
    dog.score += points
    dog.bag.clear()
    return Delivered(dog, points)
