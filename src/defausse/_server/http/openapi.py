"""Describes the host's routes, beside FastAPI's own, for `/openapi.json`."""

import functools
import inspect
from collections.abc import Callable
from types import UnionType
from typing import Any, Literal, get_args, get_type_hints

from pydantic import TypeAdapter

from defausse._host.dispatch import JSON, Route
from defausse._host.live.server_messages import Error
from defausse._host.routes import ROUTES
from defausse._words.rulebook import Rulebook

Json = dict[str, Any]
Mode = Literal["validation", "serialization"]


def with_host_routes(describe: Callable[[], Json]) -> Callable[[], Json]:
    @functools.cache
    def described() -> Json:
        document = describe()
        blanks: list[tuple[Json, Mode, TypeAdapter[Any]]] = []

        def schema(kind: Any, mode: Mode) -> Json:
            """A blank that is filled in below, so that the types share their definitions."""
            blanks.append((blank := dict[str, Any](), mode, TypeAdapter(kind)))
            return blank

        for route in ROUTES:
            operations = document["paths"].setdefault(route.path, {})
            operations[route.method.lower()] = _operation(route, schema)
        wanted = [(number, mode, adapter) for number, (_, mode, adapter) in enumerate(blanks)]
        found, shared = TypeAdapter.json_schemas(
            wanted, ref_template="#/components/schemas/{model}"
        )
        for (number, _), filled in found.items():
            blanks[number][0].update(filled)
        document["components"]["schemas"] |= shared["$defs"]
        return document

    return described


def _operation(route: Route, schema: Callable[[Any, Mode], Json]) -> Json:
    def content(kind: Any, mode: Mode = "serialization") -> Json:
        media = {kind: {}} if isinstance(kind, str) else {JSON: {"schema": schema(kind, mode)}}
        return {"content": media}

    gives = route.gives or get_type_hints(route.function, None, {"Rulebook": Rulebook})["return"]
    responses = {
        str(getattr(kind, "STATUS", route.status)): {"description": "Done", **content(kind)}
        for kind in (get_args(gives) if isinstance(gives, UnionType) else [gives])
    }
    responses |= {code: {"description": "Refused", **content(Error)} for code in ("4XX", "5XX")}
    module, name = route.function.__module__.rpartition(".")[2], route.function.__name__
    operation: Json = {
        "operationId": f"{module}_{name}",
        "summary": name.replace("_", " ").capitalize(),
        "parameters": [],
        "responses": responses,
    }
    for name, source, kind, default in route.parameters:
        required = {"required": default is inspect.Parameter.empty}
        if source in ("path", "query"):
            where = {"name": name, "in": source, "schema": schema(kind, "validation")}
            operation["parameters"].append(where | required)
        elif source in ("body", "bytes"):
            body = kind if source == "body" else Json
            operation["requestBody"] = content(body, "validation") | required
    return operation
