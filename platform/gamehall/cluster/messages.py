"""What nodes send each other. All of it is plain data, decoded by type."""

from functools import cache
from typing import Any, get_args

import msgspec

from gamehall.live.changes import Change
from gamehall.live.commands import Command
from gamehall.live.peer import BinaryFrame
from gamehall.refusal import Refused, Unavailable


class _Message(msgspec.Struct, tag=True, array_like=True):
    pass


class Ask(_Message):
    id: int
    """0 if no answer is wanted."""
    room: str
    command_type: str
    command: bytes
    peer: str | None


class Answer(_Message):
    id: int
    reply: bytes


class Refusal(_Message):
    id: int
    code: str
    template: str
    values: dict[str, str | int | float]

    def as_error(self) -> Refused:
        if self.code == "unavailable":
            return Unavailable(self.template, **self.values)
        return Refused(self.code, self.template, **self.values)


class NotHere(_Message):
    """The room is another node's, or on its way to one. The command was not carried out."""

    id: int


class Frame(_Message):
    peer: str
    frame: str | BinaryFrame
    droppable: bool


class Skipped(_Message):
    """The client was behind, and has missed a `BinaryFrame`."""

    peer: str


class HangUp(_Message):
    peer: str
    code: str
    message: str
    final: bool


class Left(_Message):
    peer: str
    room: str


class Changed(_Message):
    change: Change


class Goodbye(_Message):
    """A node's last message. What it has not answered by now, it has not carried out."""


Message = Ask | Answer | Refusal | NotHere | Frame | Skipped | HangUp | Left | Changed | Goodbye


class Batch(msgspec.Struct):
    sender: str
    number: int
    """Counts up from 1 for each receiver, who can thus tell that one was lost."""
    messages: list[Message]


def type_name(command_type: type) -> str:
    return f"{command_type.__module__}.{command_type.__qualname__}"


@cache
def command_type(name: str) -> type[Command[Any]]:
    """Raises `KeyError` for a command of a game that this node does not run."""
    found: list[type[Command[Any]]] = [Command]
    for each in found:
        found += each.__subclasses__()
    return {type_name(each): each for each in found}[name]


@cache
def reply_type(command_type: Any) -> Any:
    """`Joined` for `class Join(Command[Joined])`."""
    return get_args(command_type.__orig_bases__[0])[0]
