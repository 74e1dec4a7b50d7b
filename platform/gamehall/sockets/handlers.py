"""Event handlers, whose annotations parse their arguments."""

import inspect
from collections.abc import Callable, Sequence
from types import GenericAlias
from typing import Any, TypeVar, get_type_hints

import msgspec

from gamehall.refusal import Refused

Method = TypeVar("Method", bound=Callable[..., Any])


def on(name: str, *, waits: bool = True) -> Callable[[Method], Method]:
    """Mark a consumer's method as the handler of an event. What it returns is the event's ack.

    Arguments are positional. Those with a default may be left out, and extra ones are ignored.
    With `waits=False` the handler is a plain method, which costs a stream of input far less.
    """

    def decorate(method: Method) -> Method:
        method.event_name, method.waits = name, waits  # type: ignore[attr-defined]
        return method

    return decorate


class Handler:
    def __init__(self, method: Callable[..., Any]) -> None:
        _, *parameters = inspect.signature(method).parameters.values()
        hints = get_type_hints(method, include_extras=True)
        self.method = method
        self.waits: bool = getattr(method, "waits", True)
        types = [hints[p.name] for p in parameters]
        self.decode_event = msgspec.json.Decoder(GenericAlias(tuple, (str, *types))).decode
        """For an event's JSON that has exactly the name and every argument."""
        self._decoders = [msgspec.json.Decoder(each).decode for each in types]
        self._required = sum(p.default is p.empty for p in parameters)

    def parse(self, arguments: Sequence[msgspec.Raw]) -> list[Any]:
        if len(arguments) < self._required:
            raise Refused(
                "invalidArgument", "This event takes %(count)s argument(s).", count=self._required
            )
        try:
            return [decode(raw) for decode, raw in zip(self._decoders, arguments, strict=False)]
        except (msgspec.DecodeError, RecursionError) as error:
            raise Refused("invalidArgument", str(error)) from error


def find_handlers(consumer: type) -> dict[str, Handler]:
    methods = inspect.getmembers(consumer, lambda member: hasattr(member, "event_name"))
    return {method.event_name: Handler(method) for _, method in methods}
