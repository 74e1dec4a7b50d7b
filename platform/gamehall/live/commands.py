"""Commands: the only way to read or change a room from outside."""

from typing import ClassVar, Generic, TypeVar

import msgspec

Reply = TypeVar("Reply")


class Command(msgspec.Struct, Generic[Reply]):
    """Plain data for a room. `class Join(Command[Joined])` says that the reply is a `Joined`.

    The room may be on another node, so fields and replies are types that msgspec can encode and
    decode: structs, dataclasses, bytes and builtins.
    """

    keeps_room_open: ClassVar[bool] = True
    """False for what is sent to every room, and so shows nobody's interest in this one."""
