"""What every request must pass: it comes from this app's own address, and its body is within the limit."""

import json
from typing import Any

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from classy.errors import ClassyError

HOST = "127.0.0.1"
MOST_BYTES = 32_000_000


class OwnAddressOnly:
    """Any site that the reader visits can send requests here, and may give a name of its own to 127.0.0.1."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, port = Headers(scope=scope), scope["server"][1]
        host = headers.get("host", "").lower()
        answer = self._app
        if (host if ":" in host else f"{host}:80") not in (f"{HOST}:{port}", f"localhost:{port}"):
            answer = error_response(403, f"this Host is not served: use http://{HOST}:{port}/")
        elif headers.get("origin", f"http://{host}") != f"http://{host}":
            answer = error_response(403, "requests from another Origin are not served")
        await answer(scope, receive, send)


def json_response(content: object, status: int = 200) -> Response:
    # In ASCII, since a request or a file's name may hold half a surrogate pair, which UTF-8 cannot.
    return Response(json.dumps(content), status, {"Cache-Control": "no-store"}, "application/json")


def error_response(status: int, message: str) -> Response:
    return json_response({"error": message}, status)


async def body_of(request: Request) -> bytes:
    """Held in memory alone: form uploads would be spooled to disk."""
    too_large = HTTPException(413, f"the request is over the limit of {MOST_BYTES // 10**6} MB")
    if int(request.headers.get("content-length", 0)) > MOST_BYTES:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BYTES:
            raise too_large
    return bytes(body)


async def json_of(request: Request) -> dict[str, Any]:
    body = await body_of(request)
    try:
        given = json.loads(body or b"{}")
    except (ValueError, RecursionError) as error:
        raise ClassyError(f"the request is not JSON: {error}") from error
    if not isinstance(given, dict):
        raise ClassyError('the request must be a JSON object, such as {"documents": ["..."], "words": 50}')
    return given
