"""The stand-in's loopback port, which can refuse connections for a while without being given up."""

import asyncio
import socket

from aiohttp import web

from tools.standin.protocol import HOST

BACKLOG = 2048


class Listener:
    def __init__(self, server: web.Server) -> None:
        self._server = server
        self._socket = _bound(0)
        self._accepting: asyncio.Server | None = None
        self.port: int = self._socket.getsockname()[1]

    @property
    def is_open(self) -> bool:
        return self._accepting is not None

    async def open(self) -> None:
        loop = asyncio.get_running_loop()
        self._accepting = await loop.create_server(self._server, sock=self._socket, backlog=BACKLOG)

    def refuse(self) -> None:
        """Cut every connection, and take no new one until `open`."""
        self.close()
        # A socket that is bound but not listening refuses connections, and keeps other programs off the port.
        self._socket = _bound(self.port)
        for connection in self._server.connections:
            if connection.transport:
                connection.transport.abort()

    def close(self) -> None:
        if self._accepting:
            self._accepting.close()
            self._accepting = None
        self._socket.close()


def _bound(port: int) -> socket.socket:
    # asyncio turns off the delay of small packets only on sockets that name their protocol.
    bound = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
    bound.bind((HOST, port))
    return bound
