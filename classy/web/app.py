"""The routes: the page, `/api/summarize` for programs, and under `/app` those that only the page uses."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import Template
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from classy.errors import ClassyError, check_choice
from classy.language import STEMMERS
from classy.model import Document
from classy.readers import load_documents, read_documents
from classy.readers.folders import is_junk
from classy.render.markup import asset, escaped, page
from classy.render.summary import render
from classy.render.summary_html import summary_view
from classy.settings import MOST_WORDS
from classy.web.engine import Corpus, Engine, warnings_heard
from classy.web.examples import BY_LANGUAGE
from classy.web.guard import MOST_BYTES, OwnAddressOnly, body_of, error_response, json_of, json_response
from classy.web.keywords import checked
from classy.web.shelf import Shelves, files_of

_PAGE_HEADERS = {"Content-Security-Policy": "frame-ancestors 'none'", "Cache-Control": "no-store"}
_CONTROLS = ("query", "words", "language", "explain", "fill")


@dataclass(frozen=True)
class Served:
    """What the command line gave: documents, the warnings from reading them, and how to read uploads."""

    documents: Sequence[Document] = ()
    known: Sequence[Document] = ()
    warnings: Sequence[str] = ()
    language: str = "en"
    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None


def create_app(served: Served) -> Starlette:
    routes = _Routes(served)
    return Starlette(
        routes=[
            Route("/", routes.page),
            Route("/api/summarize", routes.summarize, methods=["POST"]),
            Route("/app/shelves", routes.open_shelf, methods=["POST"]),
            Route("/app/shelves/{token}", routes.list_files),
            Route("/app/shelves/{token}", routes.change_files, methods=["PATCH"]),
            Route("/app/shelves/{token}/files", routes.add_file, methods=["POST"]),
            Route("/app/shelves/{token}/view", routes.view, methods=["POST"]),
            Route("/app/shelves/{token}/page", routes.view, methods=["POST"]),
        ],
        middleware=[Middleware(OwnAddressOnly)],
        exception_handlers=dict.fromkeys(
            [ClassyError, HTTPException, ClientDisconnect, MemoryError, Exception], _failure
        ),
    )


def _failure(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            response = error_response(error.status_code, error.detail)
            response.headers.update(error.headers or {})
            return response
        case ClassyError() | ClientDisconnect():
            return error_response(400, str(error))
        case MemoryError():
            return error_response(413, "out of memory: give fewer or smaller documents at a time")
    return error_response(500, "classy failed on this request; the terminal that runs it shows where")


class _Routes:
    def __init__(self, served: Served) -> None:
        self._served = served
        self._files = files_of(served.documents) + files_of(served.known, known=True)
        self._engine = Engine()
        self._shelves = Shelves(self._engine.forget)

    async def page(self, request: Request) -> Response:
        setup = {
            "languages": list(STEMMERS),
            "language": self._served.language,
            "mostBytes": MOST_BYTES,
            "examples": {code: example._asdict() for code, example in BY_LANGUAGE.items()},
        }
        body = Template(asset("app.html")).substitute(setup=escaped(json.dumps(setup)), most_words=MOST_WORDS)
        return HTMLResponse(page("classy", body, "summary.js", "app.js", connects=True), headers=_PAGE_HEADERS)

    async def summarize(self, request: Request) -> Response:
        options, served = checked(await json_of(request)), self._served
        if "documents" not in options and not served.documents:
            raise ClassyError("give documents, or start classy serve with a PATH")

        def job() -> str:
            columns = options.pop("columns", None)
            documents, known = served.documents, served.known
            if "documents" in options:
                documents, known = load_documents(options.pop("documents"), columns), ()
            if "known" in options:
                known = load_documents(options.pop("known"), columns, allow_empty=True)
            corpus = Corpus(tuple(documents), tuple(known), options.pop("language", served.language))
            return render(self._engine.summarize(corpus, **options)[0], "json")

        return Response(await self._engine.run(job), media_type="application/json")

    async def open_shelf(self, request: Request) -> Response:
        example = request.query_params.get("example")
        if example:
            check_choice("example", example, BY_LANGUAGE)
        token = await self._engine.run(
            lambda: self._shelves.open(BY_LANGUAGE[example].files() if example else self._files)
        )
        return json_response({"token": token, "warnings": [] if example else self._served.warnings})

    async def list_files(self, request: Request) -> Response:
        return json_response(await self._engine.run(lambda: self._shelves[request.path_params["token"]].listing()))

    async def change_files(self, request: Request) -> Response:
        """The body lists files by key, under "read", "unread" or "remove"."""
        changes = await json_of(request)
        if not all(isinstance(keys, list) and all(isinstance(key, int) for key in keys) for keys in changes.values()):
            raise ClassyError("files are named by lists of their keys")

        def job() -> None:
            shelf = self._shelves[request.path_params["token"]]
            shelf.mark(set(changes.get("read", ())), known=True)
            shelf.mark(set(changes.get("unread", ())), known=False)
            self._engine.forget(shelf.remove(changes.get("remove", ())))

        await self._engine.run(job)
        return await self.list_files(request)

    async def add_file(self, request: Request) -> Response:
        name, data = request.query_params.get("name") or "text", await body_of(request)

        def job() -> list[str]:
            shelf = self._shelves[request.path_params["token"]]
            with warnings_heard() as warnings:
                # As on the command line, a folder's hidden files are passed over.
                if not any(map(is_junk, name.split("/")[1:])):
                    shelf.add(name, read_documents(name, data, self._served.columns, encoding=self._served.encoding))
            return warnings

        return json_response({"warnings": await self._engine.run(job)})

    async def view(self, request: Request) -> Response:
        """The answer as a part of the app's page or, to save, as a page of its own."""
        options = checked(await json_of(request), _CONTROLS)

        def job() -> dict[str, Any]:
            corpus = self._shelves[request.path_params["token"]].corpus(options.pop("language", self._served.language))
            summary, warnings = self._engine.summarize(corpus, **options)
            html = render(summary, "html") if request.url.path.endswith("/page") else summary_view(summary)
            hints = [re.sub("with --language.*", "under Language", warning) for warning in warnings]
            return {"html": html, "warnings": hints}

        return json_response(await self._engine.run(job))
