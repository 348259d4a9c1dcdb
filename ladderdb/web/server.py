"""The server that ``ladderdb serve`` runs."""

import errno
import logging
import socket
from collections.abc import Callable

from flask import Flask
from waitress.server import create_server

from ladderdb.errors import LadderError
from ladderdb.reporting import printable, reason
from ladderdb.web.parameters import MOST_BODY_BYTES

MOST_CONNECTIONS = 100
_IDLE_SECONDS = 20
# They share one core. There are many so that a quick request need not wait for slow ones to end.
_THREADS = 16


def run_server(app: Flask, host: str, port: int, ready: Callable[[str], None]) -> None:
    """Serve until interrupted. ``ready`` is told the address once it accepts connections."""
    with _listen(host, port) as listener:
        # A queue is how a few threads serve many clients, and no cause for a warning.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            app,
            sockets=[listener],
            threads=_THREADS,
            connection_limit=MOST_CONNECTIONS,
            channel_timeout=_IDLE_SECONDS,
            cleanup_interval=_IDLE_SECONDS // 2,
            ident="ladderdb",
            max_request_header_size=32 * 1024,
            max_request_body_size=MOST_BODY_BYTES,
        )
        name = f"[{host}]" if ":" in host else host  # an IPv6 address needs brackets
        ready(f"http://{name}:{listener.getsockname()[1]}/")
        server.run()


def _listen(host: str, port: int) -> socket.socket:
    if not host.strip():  # to the system, that would mean every address
        raise LadderError("The host is empty. Use 127.0.0.1 for this computer alone.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, UnicodeError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise LadderError(
                f"Port {port} is already in use. Stop what is using it, or choose another "
                "with --port."
            ) from None
        why = reason(error) if isinstance(error, OSError) else "that is not a host name"
        raise LadderError(f"Cannot listen on {printable(host)}, port {port}: {why}.") from None
