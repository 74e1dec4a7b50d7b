"""What this process knows of itself as a server. The server writes it, and pages read it."""

from dataclasses import dataclass


@dataclass
class Node:
    bound_to: tuple[str, int] | None = None
    """The address that `serve` listens on. Other servers don't tell."""
    stopping: bool = False


this_node = Node()
