"""The web server: the page's files and its websocket, for this computer's browser and this page alone."""

from collections.abc import Callable
from pathlib import Path

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from tools.demo.actions import Actions
from tools.demo.chat import FIRST_PLAYER_ID, Chat
from tools.demo.connection import Connection
from tools.demo.feed import Feed

PAGE = Path(__file__).with_name("page")
OWN_NAMES = ("127.0.0.1", "localhost")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # After an upgrade, old and new modules must not be mixed.
}


def application(chat: Chat, actions: Actions, feed_for: Callable[[int], Feed]) -> web.Application:
    sockets: set[web.WebSocketResponse] = set()

    async def serve_socket(request: web.Request) -> web.WebSocketResponse:
        # Browsers let any site open a websocket to any address, and only this header tells which site it is.
        if request.headers.get("Origin") != f"http://{request.host}":
            raise web.HTTPForbidden
        players = {str(id): id for id in chat.players}
        player = players.get(request.query.get("player", ""), FIRST_PLAYER_ID)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        sockets.add(socket)
        try:
            await Connection(socket, chat, actions, feed_for, player).serve()
        finally:
            sockets.discard(socket)
        return socket

    async def close_sockets(app: web.Application) -> None:
        for socket in list(sockets):
            await socket.close(code=WSCloseCode.GOING_AWAY)

    app = web.Application(middlewares=[_refuse_other_hosts])
    app.router.add_get("/", _serve_index)
    app.router.add_get("/socket", serve_socket)
    app.router.add_static("/page", PAGE)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(close_sockets)
    return app


@web.middleware
async def _refuse_other_hosts(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site could point its own name at this computer, and would then pass for this page."""
    if request.host.partition(":")[0] not in OWN_NAMES:
        raise web.HTTPForbidden
    return await handler(request)


async def _serve_index(request: web.Request) -> web.FileResponse:
    return web.FileResponse(PAGE / "index.html")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
