"""The OpenAPI 3.1 description, made from the routes and the types that they parse."""

from dataclasses import replace
from inspect import getdoc
from typing import Any

from msgspec.json import schema_components

from dogs.api.app import STATUSES
from dogs.api.routes import ROUTES, Route
from dogs.options import current_options, rivals_towns
from dogs.wire import Error

Json = dict[str, Any]

ABOUT = (
    "Steer a dog along a town's roads, pick up lost things and bring them to an office. "
    "Every answer is JSON, and every GET route takes HEAD too."
)


def describe_api(*, rivals: bool = False) -> Json:
    """The routes as a client of the classic game uses them, or as one of rivals does."""
    routes = {path: replace(r, **r.in_rivals) if rivals else r for path, r in ROUTES.items()}
    map_ids = list(rivals_towns() if rivals else current_options().towns)
    types = [Error, *(t for r in routes.values() for t in (r.gives, r.body, r.query) if t)]
    schemas, components = schema_components(types, ref_template="#/components/schemas/{name}")
    schema_of = dict(zip(types, schemas, strict=True))
    return {
        "openapi": "3.1.0",
        "info": {"title": "Gamehall dogs", "version": "1", "description": ABOUT},
        "paths": {
            path: {
                route.methods[0].lower(): _operation(path, route, schema_of, components, map_ids)
            }
            for path, route in routes.items()
        },
        "components": {
            "schemas": components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(
    path: str, route: Route, schema_of: dict[Any, Json], components: Json, map_ids: list[str]
) -> Json:
    responses = {"200": {"description": "Done", **_content(schema_of[route.gives])}}
    for status, codes in sorted(_refusals(route).items()):
        responses[str(status)] = {"description": ", ".join(codes), **_content(schema_of[Error])}
    operation: Json = {
        "operationId": route.handler.__name__,
        "description": getdoc(route.handler),
        "responses": responses,
    }
    if route.token:
        operation["security"] = [{"token": []}]
    if route.body:
        operation["requestBody"] = {"required": True, **_content(schema_of[route.body])}
    if route.query:
        fields = components[route.query.__name__]["properties"].items()
        operation["parameters"] = [{"name": n, "in": "query", "schema": s} for n, s in fields]
    if "{id}" in path:
        schema = {"type": "string", "minLength": 1, "examples": map_ids}
        map_id = {"name": "id", "in": "path", "required": True, "schema": schema}
        operation["parameters"] = [map_id, *operation.get("parameters", ())]
    return operation


def _refusals(route: Route) -> dict[int, list[str]]:
    by_status: dict[int, list[str]] = {}
    for code in (
        *(("invalidToken", "unknownToken") if route.token else ()),
        *(("invalidArgument",) if route.body or route.query else ()),
        *(("tooLarge",) if route.body else ()),
        *route.refusals,
        "unavailable",
    ):
        by_status.setdefault(STATUSES.get(code, 400), []).append(code)
    return by_status


def _content(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}
