"""Serves the built page: compressed, cached, and under whatever path a proxy gives it."""

import asyncio
import functools
import gzip
import hashlib
import re
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from defausse._pocket import site

BUILT = Path(__file__).parents[1] / "page"
_POCKET = "pocket/"


class _File:
    def __init__(self, name: str, body: bytes) -> None:
        self._body = body
        self._type = site.media_type(name)
        # Such a name holds a hash of its content, so it never changes.
        lasting = re.search("(^|/)(assets|runtime)/", name)
        self._headers = {
            "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
            "ETag": f'W/"{hashlib.sha256(body).hexdigest()[:20]}"',
            "Vary": "Accept-Encoding",
        }
        if "/engine-worker-" in name:
            self._headers["Content-Security-Policy"] = site.WORKER_POLICY

    @functools.cached_property
    def _packed(self) -> bytes:
        already = self._type == "application/octet-stream"
        return self._body if already else gzip.compress(self._body, 6)

    async def respond(self, request: Request) -> Response:
        if self._headers["ETag"] in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=self._headers)
        wanted = "gzip" in request.headers.get("accept-encoding", "")
        if wanted and len(self._packed) < len(self._body):
            headers = {**self._headers, "Content-Encoding": "gzip"}
            return Response(self._packed, headers=headers, media_type=self._type)
        return Response(self._body, headers=self._headers, media_type=self._type)


def page_routes(folder: Path, runtime: Path = site.RUNTIME, *, polite: bool = False) -> APIRouter:
    """Reads each folder once, so that no request ever names a file on the disk."""
    router = APIRouter(include_in_schema=False)
    files = site.read_folder(folder)
    if "index.html" not in files:
        return router
    home = files["index.html"]
    if runtime.is_dir():
        _offer_pocket(router, files, runtime, polite)
        home = site.with_meta(home, '<meta name="pocket-offered" />')
    # Every link of the page is relative to its base, and a table's page lies one folder down.
    below = home.replace(b'<base href="./"', b'<base href="../"')
    served = {f"/{name}": _File(name, body) for name, body in files.items()}
    served |= dict.fromkeys(("/", "/index.html"), _File("index.html", home))
    served |= dict.fromkeys(
        ("/t/{table}", "/r/{replay}", "/c/{club}", "/solo/{tab}"), _File("index.html", below)
    )
    for path, file in served.items():
        router.add_route(path, file.respond, include_in_schema=False)
    return router


def _offer_pocket(router: APIRouter, page: site.Files, runtime: Path, polite: bool) -> None:
    @functools.cache
    def files() -> dict[str, _File]:
        """The pocket edition's files, whose megabytes stay on the disk until somebody asks."""
        made = site.site_files(page, site.read_folder(runtime), polite=polite, folder=_POCKET)
        return {name.removesuffix("index.html"): _File(name, body) for name, body in made.items()}

    async def respond(request: Request) -> Response:
        below = request.path_params.get("name")
        name = site.SERVICE_WORKER if below is None else _POCKET + below.removesuffix("index.html")
        async with reading:
            file = (await asyncio.to_thread(files)).get(name)
        if file is None:
            raise HTTPException(404)
        return await file.respond(request)

    async def add_slash(request: Request) -> Response:
        return RedirectResponse(_POCKET)  # relative, so as to keep a proxy's sub-path

    reading = asyncio.Lock()
    router.add_route(f"/{site.SERVICE_WORKER}", respond, include_in_schema=False)
    router.add_route(f"/{_POCKET}{{name:path}}", respond, include_in_schema=False)
    router.add_route(f"/{_POCKET[:-1]}", add_slash, include_in_schema=False)
