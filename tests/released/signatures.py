"""Describes a public name as JSON data, so that the release's can be compared with today's."""

import dataclasses
import enum
import inspect
import pkgutil
import re
from importlib import import_module

import msgspec
from django.db import models


def documented_names(checkout):
    """From the rows of docs/api.md: a module, then its names."""
    page = (checkout / "docs/api.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(gamehall[\w.]*)` \|(.*?) \|", page, re.M)
    return {f"{module}:{name}" for module, names in rows for name in re.findall(r"`(\w+)", names)}


def resolve(path):
    """`gamehall.live:rooms.ask`, found as `from gamehall.live import rooms` would find it."""
    module, _, names = path.partition(":")
    __import__(module, fromlist=[names.partition(".")[0]])
    return pkgutil.resolve_name(path) if names else import_module(module)


def describe(path):
    thing = resolve(path)
    if isinstance(thing, type):
        return _describe_class(thing)
    if inspect.isroutine(thing):
        return {"parameters": _parameters(thing), "async": inspect.iscoroutinefunction(thing)}
    if path.partition(":")[2].isupper() and isinstance(thing, str | int | dict):
        return {"value": thing}
    return {}


def _describe_class(kind):
    if issubclass(kind, enum.Enum):
        return {"fields": list(kind.__members__)}
    if issubclass(kind, models.Model):
        return {"fields": [field.name for field in kind._meta.fields]}
    description = {"abstract": sorted(getattr(kind, "__abstractmethods__", ()))}
    is_data = issubclass(kind, msgspec.Struct) or dataclasses.is_dataclass(kind)
    if is_data or getattr(kind.__init__, "__module__", "").startswith("gamehall"):
        description["parameters"] = _parameters(kind)
    return description


def _parameters(function):
    """Each as `[name, kind, whether it is required]`."""
    parameters = inspect.signature(function).parameters.values()
    return [[each.name, each.kind.name, each.default is each.empty] for each in parameters]
