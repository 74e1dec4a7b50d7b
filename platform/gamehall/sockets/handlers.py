"""Event handlers, whose annotations parse their arguments."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar, get_type_hints

import msgspec

from gamehall.refusal import Refused

Method = TypeVar("Method", bound=Callable[..., Awaitable[Any]])


def on(name: str) -> Callable[[Method], Method]:
    """Mark a consumer's method as the handler of an event. What it returns is the event's ack.

    Arguments are positional. Those with a default may be left out, and extra ones are ignored.
    """

    def mark(method: Method) -> Method:
        method.event_name = name  # type: ignore[attr-defined]
        return method

    return mark


class Handler:
    def __init__(self, method: Callable[..., Awaitable[Any]]) -> None:
        _, *parameters = inspect.signature(method).parameters.values()
        hints = get_type_hints(method, include_extras=True)
        self.method = method
        self._decoders = [msgspec.json.Decoder(hints[p.name]).decode for p in parameters]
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
