"""Reads the public names from docs/api.md, and describes each as the code has it."""

import dataclasses
import enum
import inspect
import json
import pkgutil
import re
from importlib import import_module

import msgspec
from django.db import models


def documented(checkout):
    """How the tables of docs/api.md write each name, by a path like `gamehall.live:rooms.ask`.

    A row without a module continues the row above. `.ask` is a member of the last full name.
    """
    page = (checkout / "docs/api.md").read_text(encoding="utf-8")
    entries = {}
    for new_module, cell in re.findall(r"^\| (?:`(gamehall[\w.]*)` )?\|(.*?) \|", page, re.M):
        if new_module:
            module = new_module
        for text, dot, name in re.findall(r"`((?:async )?(\.?)(\w+)[^`]*)`", cell):
            if not dot:
                owner = f"{module}:{name}"
            entries[f"{owner}.{name}" if dot else owner] = text
    return entries


def resolve(path):
    """`gamehall.live:rooms.ask`, found as `from gamehall.live import rooms` would find it."""
    module, _, names = path.partition(":")
    __import__(module, fromlist=[names.partition(".")[0]])
    return pkgutil.resolve_name(path) if names else import_module(module)


def is_only_declared(path):
    """Whether it is an attribute with a type and no value, such as `Room.kind`."""
    if "." not in path.partition(":")[2]:
        return False
    owner_path, _, name = path.rpartition(".")
    owner = resolve(owner_path)
    bases = [] if hasattr(owner, name) else owner.__mro__
    return any(name in inspect.get_annotations(base) for base in bases)


def spellings(path):
    """How the page may write a name. A class that holds more than data may omit its parameters."""
    name = re.sub(r"^\w+\.", ".", path.partition(":")[2])
    thing = None if is_only_declared(path) else resolve(path)
    if _is_function(thing):
        return ["async " * inspect.iscoroutinefunction(thing) + name + _call(thing)]
    if isinstance(thing, type) and describe(path).get("parameters"):
        return [name + _call(thing)] if _is_data(thing) else [name + _call(thing), name]
    return [name]


def _call(function):
    """Its parameters without their types, and with `...` for a default that is no plain literal."""

    def shown(default):
        is_plain = default is None or type(default) in (bool, int, float, tuple)
        if type(default) is str and len(default) < 20:
            return _Source(json.dumps(default))
        return default if is_plain or default is inspect.Parameter.empty else _Source("...")

    parameters = [
        each.replace(annotation=each.empty, default=shown(each.default))
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]
    return str(inspect.Signature(parameters))


class _Source(str):
    __repr__ = str.__str__


def _is_function(thing):
    """`isroutine` alone also takes a model's field for one."""
    return inspect.isroutine(thing) and callable(thing)


def _is_data(kind):
    return issubclass(kind, msgspec.Struct) or dataclasses.is_dataclass(kind)


def describe(path):
    """As JSON data, so that a release's can be compared with today's."""
    thing = resolve(path)
    if isinstance(thing, type):
        return _describe_class(thing)
    if _is_function(thing):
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
    if _is_data(kind) or getattr(kind.__init__, "__module__", "").startswith("gamehall"):
        description["parameters"] = _parameters(kind)
    return description


def _parameters(function):
    """Each as `[name, kind, whether it is required]`."""
    parameters = inspect.signature(function).parameters.values()
    return [[each.name, each.kind.name, each.default is each.empty] for each in parameters]
