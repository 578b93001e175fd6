"""Listening on this machine alone."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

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


@contextmanager
def serving(served: Served, listener: socket.socket) -> Iterator[threading.Thread]:
    """The app, on a thread that Ctrl-C does not wait for: no work under way needs saving."""
    # Else each answer on a kept-alive connection waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    config = uvicorn.Config(create_app(served), lifespan="off", ws="none", log_config=None, access_log=False)
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=[[listener.dup()]], daemon=True)
    thread.start()
    try:
        yield thread
    finally:
        server.should_exit = True
    thread.join()
