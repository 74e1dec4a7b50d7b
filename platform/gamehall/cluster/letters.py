"""What nodes send each other. All of it is plain data, decoded by type."""

from functools import cache
from typing import Any, get_args

import msgspec

from gamehall.live.commands import Command


class _Letter(msgspec.Struct, tag=True, array_like=True):
    pass


class Ask(_Letter):
    id: int
    """0 if no answer is wanted."""
    room: str
    command_type: str
    command: bytes
    peer: str | None


class Answer(_Letter):
    id: int
    reply: bytes


class Refusal(_Letter):
    id: int
    code: str
    message: str


class NotHere(_Letter):
    """The room is another node's, or on its way to one. The command was not carried out."""

    id: int
    room: str


class Frame(_Letter):
    peer: str
    text: str
    droppable: bool


class HangUp(_Letter):
    peer: str
    code: str
    message: str
    final: bool


class Left(_Letter):
    peer: str
    room: str


class Goodbye(_Letter):
    """A node's last letter. What it has not answered by now, it has not carried out."""


Letter = Ask | Answer | Refusal | NotHere | Frame | HangUp | Left | Goodbye


class Parcel(msgspec.Struct):
    sender: str
    number: int
    """Counts up from 1 for each receiver, who can thus tell that one was lost."""
    letters: list[Letter]


def type_name(command_type: type) -> str:
    return f"{command_type.__module__}.{command_type.__qualname__}"


@cache
def command_type(name: str) -> type[Command[Any]]:
    """Raises `KeyError` for a command that this release lacks."""
    found: list[type[Command[Any]]] = [Command]
    for each in found:
        found += each.__subclasses__()
    return {type_name(each): each for each in found}[name]


@cache
def reply_type(command_type: Any) -> Any:
    """`Joined` for `class Join(Command[Joined])`."""
    return get_args(command_type.__orig_bases__[0])[0]
