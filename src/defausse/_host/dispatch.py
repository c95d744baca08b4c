"""Turns a request into a call of its route's function, and what that gives into an answer.

A function asks for what it needs by its parameters: the `Host`, the `Request`, a part of the path
by its name, the body as a model or as `bytes`, and anything else from the query.
"""

import functools
import inspect
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args
from urllib.parse import parse_qsl

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_json

from defausse._host import limits
from defausse._host.host import Host
from defausse._host.live.json_text import check_nesting
from defausse._host.requests.messages import Feature
from defausse._table.refusal import (
    REFUSED,
    RefusalError,
    as_refusal,
    error_text,
    malformed,
    status_of,
)

JSON = "application/json"


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: str = ""
    body: bytes = b""
    headers: Mapping[str, str] = field(default_factory=lambda: {"content-type": JSON})
    """By their names in lower case."""
    home: str = ""
    """The home page, as links to it should name it."""
    is_own_page: bool = False

    @property
    def bearer(self) -> str | None:
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        return token.strip() or None if scheme.lower() == "bearer" else None

    def check_own_page(self) -> None:
        if not self.is_own_page:
            raise RefusalError("not-this-computer")


class Answer(NamedTuple):
    body: bytes | AsyncIterator[str]
    media_type: str = JSON
    status: int = 200
    headers: Mapping[str, str] = {}


class Parameter(NamedTuple):
    name: str
    source: Literal["host", "request", "path", "query", "body", "bytes"]
    type: Any
    default: Any


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    function: Callable[..., Awaitable[object]]
    """It gives a value for JSON, or an `Answer`. A value's `STATUS` overrides the route's."""
    status: int = 200
    rate: limits.Rate | None = None
    needs: Feature | None = None
    gives: Any = None
    """For the API's description, what an `Answer` holds: a type, or else a media type."""

    @functools.cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", self.path))

    @functools.cached_property
    def parameters(self) -> list[Parameter]:
        return [
            Parameter(name, self._source(name, one.annotation), one.annotation, one.default)
            for name, one in inspect.signature(self.function).parameters.items()
        ]

    def _source(self, name: str, kind: Any) -> Any:
        if name in ("host", "request"):
            return name
        if name in self.pattern.groupindex:
            return "path"
        options = (kind, *get_args(kind))
        is_model = any(inspect.isclass(one) and issubclass(one, BaseModel) for one in options)
        return "body" if is_model else "bytes" if kind is bytes else "query"


async def dispatch(routes: Sequence[Route], host: Host, request: Request) -> Answer | None:
    """The answer to a request, or None if no route has its path."""
    found = [
        (route, match)
        for route in routes
        if route.needs in (None, *host.settings.features)
        and (match := route.pattern.fullmatch(request.path))
    ]
    for route, match in found:
        if route.method == request.method:
            try:
                return await _call(route, host, request, match.groupdict())
            except REFUSED as error:
                return refusal_answer(host, error)
    if not found:
        return None
    allowed = {"Allow": ", ".join(route.method for route, _ in found)}
    return refusal_answer(host, RefusalError("not-found"))._replace(status=405, headers=allowed)


def refusal_answer(host: Host, error: Exception) -> Answer:
    refusal = as_refusal(error)
    host.observer.refused(refusal.code)
    status, headers = status_of(refusal), {}
    if refusal.code == "too-fast":
        headers["Retry-After"] = str(refusal.details["seconds"])
    elif status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return Answer(error_text(refusal).encode(), JSON, status, headers)


async def _call(route: Route, host: Host, request: Request, path: dict[str, str]) -> Answer:
    if route.rate:
        host.limits.spend(route.rate, limits.VISITOR.get() or "")
    given = {"host": host, "request": request, "bytes": request.body}
    texts, arguments = dict(parse_qsl(request.query)) | path, {}
    for name, source, kind, default in route.parameters:
        if source in given:
            arguments[name] = given[source]
        elif request.body if source == "body" else name in texts:
            value = _json_in(request) if source == "body" else texts[name]
            arguments[name] = _checked(kind, value, () if source == "body" else (name,))
        elif default is inspect.Parameter.empty:
            raise malformed("" if source == "body" else name, "Field required")
    outcome = await route.function(**arguments)
    if isinstance(outcome, Answer):
        return outcome
    return Answer(to_json(outcome), JSON, getattr(outcome, "STATUS", route.status))


def _json_in(request: Request) -> object:
    # No other site can have a browser send this type without the server's consent.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() == JSON:
        check_nesting(request.body.decode(errors="replace"))
        try:
            return json.loads(request.body)
        except (ValueError, RecursionError):
            pass
    raise malformed("", "The body is not JSON")


def _checked(kind: Any, value: object, where: tuple[str, ...]) -> object:
    try:
        return _adapter(kind).validate_python(value)
    except ValidationError as error:
        fault = error.errors()[0]
        raise malformed(".".join(map(str, where or fault["loc"])), fault["msg"]) from None


@functools.cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
