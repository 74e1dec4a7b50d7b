"""Boils the OpenAPI description down to the rows of a page that people can read."""

import json
from dataclasses import dataclass

from django.utils.translation import gettext, gettext_lazy, ngettext_lazy

from dogs.api.openapi import Json

LIMITS = {
    "minimum": gettext_lazy("at least %(limit)s"),
    "maximum": gettext_lazy("at most %(limit)s"),
    "minLength": ngettext_lazy(
        "at least %(limit)s character", "at least %(limit)s characters", "limit"
    ),
    "maxLength": ngettext_lazy(
        "at most %(limit)s character", "at most %(limit)s characters", "limit"
    ),
    "pattern": gettext_lazy("matches %(limit)s"),
}


@dataclass(frozen=True)
class Field:
    name: str
    type: str
    required: bool
    notes: str


def operations(api: Json) -> list[Json]:
    return [
        {
            "id": operation["operationId"],
            "method": method.upper(),
            "path": path,
            "description": operation["description"],
            "token": "security" in operation,
            "parameters": [
                _field(p["name"], p["schema"], p.get("required", False))
                for p in operation.get("parameters", ())
            ],
            "body": _content_type(operation["requestBody"]) if "requestBody" in operation else "",
            "gives": _content_type(operation["responses"]["200"]),
            "errors": {
                s: r["description"] for s, r in operation["responses"].items() if s != "200"
            },
        }
        for path, methods in api["paths"].items()
        for method, operation in methods.items()
    ]


def shapes(api: Json) -> list[Json]:
    return [
        {
            "name": name,
            "description": schema.get("description", ""),
            "fields": [
                _field(key, field, key in schema["required"])
                for key, field in schema["properties"].items()
            ],
        }
        for name, schema in sorted(api["components"]["schemas"].items())
    ]


def _field(name: str, schema: Json, required: bool) -> Field:
    facts = {
        key: value for part in (schema, *schema.get("anyOf", ())) for key, value in part.items()
    }
    limits = [wording % {"limit": facts[key]} for key, wording in LIMITS.items() if key in facts]
    if facts.get("default") not in (None, []):
        limits.append(gettext("%(default)s if absent") % {"default": json.dumps(facts["default"])})
    notes = f"{facts.get('description', '')} {', '.join(limits)}".strip()
    return Field(name, _type_name(schema), required, notes)


def _content_type(part: Json) -> str:
    return _type_name(part["content"]["application/json"]["schema"])


def _type_name(schema: Json) -> str:
    match schema:
        case {"$ref": str(reference)}:
            return reference.rpartition("/")[2]
        case {"anyOf": choices}:
            return " | ".join(map(_type_name, choices))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type_name, items))}]"
        case {"items": dict(item)}:
            return f"[{_type_name(item)}, …]"
        case {"additionalProperties": dict(value)}:
            return f"{{id: {_type_name(value)}, …}}"
    return str(schema["type"])
