"""Listening on this machine alone."""

import socket

import uvicorn

from classy.errors import ClassyError
from classy.web.app import Served, create_app
from classy.web.guard import HOST

_USUAL_PORT = 8765


def listen(port: int | None) -> socket.socket:
    """Without a port: the usual one or, if that is taken, any."""
    try:
        return socket.create_server((HOST, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        cause = (error.strerror or "").partition(" (")[0]
        raise ClassyError(f"port {port} cannot be used: {cause}; choose another with --port") from error


def address_of(listener: socket.socket) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}/"


def server_for(served: Served) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(served),
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=1,
        log_config=None,
        access_log=False,
    )
    return uvicorn.Server(config)
