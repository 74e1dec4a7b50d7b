"""What a superuser has put out of reach while the hall runs: a game, or the hall itself."""

import time

from gamehall.access.focus import Target
from gamehall.games.visibility import visibility
from gamehall.refusal import Refused
from gamehall.web import Scope
from gamehall.web.addresses import THIS_COMPUTER
from gamehall.web.node import this_node

FEATURE = "gamehall.feature"
"""In a socket's scope: the `FeatureConfig` that serves it."""
TARGET = "gamehall.target"
"""In a socket's scope: its `Target`, for a focus."""


def target_of(scope: Scope) -> Target:
    """A consumer that is reached without the router belongs to no game."""
    target: Target = scope.get(TARGET) or Target(scope["path"])
    return target


def note_device(scope: Scope) -> None:
    """A connection from this computer to one of its own addresses comes from that address."""
    client, server = scope.get("client"), scope.get("server")
    if client and server and client[0] != server[0]:
        this_node.reached_at[server[0]] = time.monotonic()


def came_over_the_network(scope: Scope) -> bool:
    server = scope.get("server")
    return bool(server and server[0] != THIS_COMPUTER)


def check_reach(scope: Scope) -> None:
    """Raises `Refused`. A connection outlives the listening socket that accepted it."""
    bound_to = this_node.bound_to
    if bound_to and bound_to[0] == THIS_COMPUTER and came_over_the_network(scope):
        raise Refused("forbidden", "The host has closed the hall to other devices.")
    if FEATURE in scope and not visibility.is_shown(scope[FEATURE]):
        raise Refused("notFound", "The host has switched this game off.")
