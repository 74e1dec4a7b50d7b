"""What this process knows of itself as a server. The server writes it, and pages read it."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field


@dataclass
class Node:
    bound_to: tuple[str, int] | None = None
    """The address that `serve` listens on. Other servers don't tell."""
    listen_on: Callable[[str], Awaitable[None]] | None = None
    """Moves `serve` to another host, on the same port. Raises `OSError`."""
    flags: dict[str, str] = field(default_factory=dict)
    """The flags of `serve` that overrule a stored setting, by that setting's name."""
    reached_at: dict[str, float] = field(default_factory=dict)
    """When another device last asked at each of this computer's addresses, by the steady clock."""
    started_s: float = field(default_factory=time.time)
    stopping: bool = False


this_node = Node()
