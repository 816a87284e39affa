"""The real bot on a simulated server, played in a browser.

simcord is made for tests: its time stands still, an action waits until the bot is idle, and a page is
redrawn on request. The classes here make all three live. They override private methods, so simcord is pinned.
"""

import asyncio
import logging
import threading
import webbrowser
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from contextvars import Context
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic  # the real one: simcord replaces the module's
from typing import Any

import discord
import simcord
from PIL import Image
from simcord._clock import Clock
from simcord._runtime import _CallbackRecord
from simcord._settlement import _active_callbacks
from simcord.backend.models import Interaction
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer
from simcord.results import ResponseMessage

from cogs import run as process
from cogs.app import Durbar, Games
from cogs.computers import PAUSE
from cogs.core.tap import Tap
from data.settings import StartupError
from data.store import queries

PLAYERS = ("Asha", "Borys", "Chie")
MODERATOR = "Asha"
TOPIC = "Simulated. Pick a game above, or type / for commands. “Viewing as” makes you another player."
PANELS = {"jaipur": "jaipur hand", "tsar": "tsar favourites"}
RIVALS: dict[str, dict[str, Any]] = {"jaipur": {"computer": "normal"}, "tsar": {"computers": 3}}
ANSWER_SECONDS = 3  # as on Discord
OPENING_SECONDS = 60
COUNTDOWN_SECONDS = 20

STYLE = """
#messages-toggle, #messages-sidebar, #refresh, #capture-open, #inspector-toggle, #back-activity,
#view-action-output, #action-status, .session-menu, .message-context-actions { display: none !important }
#preview-shell { --toolbar-height: 52px }
#toolbar .preview-brand { margin-right: 8px }
#toolbar .viewer-control { margin-left: auto }
#toolbar .shortcut { background: #5865f2; color: white }
#channel-timeline .gallery-image {
  width: calc(var(--shape) * max(300px, 100vh - 440px)); aspect-ratio: var(--shape); color: transparent
}
"""
SHORTCUTS = """
for (const game of ["Jaipur", "Tsar"]) {
  const button = Object.assign(document.createElement("button"), { className: "toolbar-button shortcut" });
  button.append(game);
  button.title = `Go to your game of ${game}, or start one`;
  button.addEventListener("click", () => dispatch("refresh", { game: game.toLowerCase() }));
  document.querySelector(".viewer-control").before(button);
}
"""
FOLLOWING = """
// The foot of the last answer, where its buttons are, stays in view until the visitor scrolls away.
let following = true, lastAction;
for (const input of ["wheel", "touchmove", "keydown", "pointerdown"]) {
  ui.timeline.addEventListener(input, () => { following = false; }, { passive: true });
}
function noteAction(snapshot) {
  following ||= lastAction !== snapshot.lastAction?.requestId;
  lastAction = snapshot.lastAction?.requestId;
}
function follow() {
  const answer = following && ui.messageList.querySelector(".message-surface");
  const foot = (element) => element.getBoundingClientRect().bottom;
  if (answer) ui.timeline.scrollTop += foot(answer) - foot(ui.timeline);
  return answer;
}
"""
# A file of simcord's page, a place in it, and what the demo puts just before that place.
ADDITIONS = (
    ("/", "SimCord Preview</title>", "Durbar demo · "),
    ("/app.js", "function dispatch(", SHORTCUTS),
    ("/media.js", "image.width = width;", 'image.style.setProperty("--shape", width / height);'),
    ("/presentation.js", "configured.timezone ||", "Intl.DateTimeFormat().resolvedOptions().timeZone ||"),
    ("/preview.css", ".preview-shell {", STYLE),
    ("/session.js", "500 }) {", "0.4 * "),  # milliseconds between two looks at the channel
    ("/timeline.js", "function reconcileScrollIntent() {", FOLLOWING),
    ("/timeline.js", "const intent = state.scrollIntent;", "if (follow()) return;"),
    ("/timeline.js", "const active = new Set(ids);", "noteAction(snapshot);"),
)


class WallClock(Clock):
    def __init__(self) -> None:
        pass

    @property
    def elapsed(self) -> float:  # type: ignore[override]
        return monotonic()

    def now(self) -> datetime:
        return datetime.now(UTC)


class LiveServer(simcord.Env):
    """Timers ring by themselves, and an action is over as soon as the bot has answered it."""

    def __init__(self, bot: Durbar) -> None:
        super().__init__(bot, shard_count=1)
        self.database = bot.database
        self.backend.clock = WallClock()
        self.backend.bot_user.name = "Durbar"
        self._asked: list[Interaction] = []
        self._register_dispatch_observer(self._asked.append)

    def _schedule_timer(
        self, record: _CallbackRecord, callback: Any, args: tuple[Any, ...], schedule_context: Context | None
    ) -> None:
        def ring() -> None:
            if record.handle and not record.handle.cancelled():
                record.handle._run()

        assert self._runtime
        record.real_handle = self._runtime.call_at(record.when, ring, context=Context())

    async def _settle_internal(self, **_: Any) -> None:
        _active_callbacks(self._settlement_state())  # forgets the cancelled ones
        deadline = monotonic() + ANSWER_SECONDS
        while self._asked and not self._asked[-1].responded and monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        self._asked.clear()


class PlayersPage(PreviewServer):
    """simcord's page without its tools for testers."""

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        for path, place, addition in ADDITIONS:
            if path == request.path:
                response.text = response.text.replace(place, addition + place, 1)
        return response


class LiveChannel(Preview):
    """A page is redrawn when its browser next asks, if the bot has done anything since."""

    def __init__(self, server: LiveServer, channel: Any, players: tuple[Any, ...], port: int) -> None:
        super().__init__(
            server,
            channel,
            players,
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = PlayersPage(self, port)
        self._database = server.database
        self._one_at_a_time = asyncio.Lock()
        self._pictures: dict[tuple[str | None, str], bytes] = {}
        self._followed: dict[str, int] = {}
        self._drawn: dict[str, tuple[int, float]] = {}

    def _moment(self) -> tuple[int, float]:
        return len(self.env.http_requests), monotonic() // COUNTDOWN_SECONDS

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        if self._drawn.get(page.id) != self._moment():
            self._publish(page)
        payload = super()._page_payload(page)
        for id, asset in payload["assets"].items():
            if (digest := page.assets[id].digest) and asset["contentType"] == "image/png":
                picture = self._pictures[page.id, id] = self._blobs[digest].data
                # With its size known at once, nothing jumps when the picture arrives.
                asset["displayWidth"], asset["displayHeight"] = Image.open(BytesIO(picture)).size
        return payload

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        """Our own pictures need no vetting in another process, and outlast an edit of their message."""
        if picture := self._pictures.get((context_id, asset_id)):
            return "image/png", picture, "picture.png"
        return await super()._prepare_asset(context_id, asset_id, **how)

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        self._advance_presentation_time()
        self._drawn[page.id] = moment = self._moment()
        asked = self._active_action and self._active_action.interaction
        if asked and asked.message_id:
            page.target_id, page.window_end_id = asked.message_id, None  # the answer to follow
        stored = self.env.backend.messages.get(page.channel_id, {}).values()
        mine = [one.id for one in stored if one.is_ephemeral and one.visible_to(page.viewer.id)]
        if (newest := max(mine, default=0)) > self._followed.get(page.id, newest):
            page.target_id, page.window_end_id = newest, None  # a slow answer, such as a review
        self._followed[page.id] = newest
        super()._publish(page, reason=reason)
        for message in page.snapshot["messages"].values():
            if "<t:" in str(message):  # "in 5 minutes" is worked out again only if its message differs
                message["countdown"] = moment[1]

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._one_at_a_time:  # simcord would refuse a second window's click as "busy"
            page = self._get_page(context_id)
            if body.get("game") in PANELS:
                page.target_id, page.window_end_id = await self.go_to(page.viewer, body["game"]), None
            elif self._outdated(page, body.get("target_id")):
                self._publish(page)  # which refuses the click
            return await super()._action(context_id, body)

    def _outdated(self, page: _Page, clicked: object) -> bool:
        """The page names a button by its place, where a panel that has changed holds another."""
        return any(
            str(message.id) == clicked
            and message.is_ephemeral
            and message.edited_timestamp != page.snapshot["messages"].get(clicked, {}).get("edited_timestamp")
            for message in self.env.backend.messages[page.channel_id].values()
        )

    async def go_to(self, player: simcord.MemberActor, game: str) -> int | None:
        """Do what takes this player to their panel of a running game. Gives the answer's id."""

        async def table() -> queries.Entry | None:
            tables = await queries.of_person(self._database.read, player.id)
            return next((one for one in tables if one.game == game), None)

        if seated := await table():
            answer = await self._start(player, seated)
        else:
            answer = await player.slash(self.channel, f"{game} start", **RIVALS[game])
            if (seated := await table()) and seated.phase == "lobby":
                answer = await self._start(player, seated)
        return answer.response.id if answer.response else None

    async def _start(self, player: simcord.MemberActor, table: queries.Entry) -> simcord.InteractionResult:
        start = Tap("start", table.id).id
        for message in self.env.backend.messages[self.channel.id].values():
            if table.phase == "lobby" and not message.is_ephemeral and start in str(message.components):
                return await player.click(ResponseMessage(self.env, message), custom_id=start)
        return await player.slash(self.channel, PANELS[table.game])


@asynccontextmanager
async def opened(games: Games, port: int = 0, pause: float = PAUSE) -> AsyncIterator[Preview]:
    """The channel, with a Tsar lobby and a Jaipur match waiting for the first player."""
    with TemporaryDirectory(prefix="durbar-demo-") as folder:
        bot = Durbar(games, Path(folder, "demo.sqlite3"), pause=pause)
        server = LiveServer(bot)
        await server.start()
        try:
            guild = server.create_guild("Durbar demo")
            channel = guild.create_text_channel("games", topic=TOPIC)
            moderator = guild.create_role("Moderator", permissions=discord.Permissions(manage_guild=True))
            players = tuple(
                guild.add_member(server.create_user(name), roles=[moderator] if name == MODERATOR else [])
                for name in PLAYERS
            )
            await asyncio.sleep(0.05)  # for the bot to hear of them
            for boards, game in enumerate(("tsar", "jaipur"), 1):
                await players[0].slash(channel, f"{game} start", **RIVALS[game])
                async with asyncio.timeout(OPENING_SECONDS):
                    while len(channel.history(viewer=players[1])) < boards:  # noqa: ASYNC110
                        await asyncio.sleep(0.02)
            await players[0].slash(channel, PANELS["jaipur"])  # below its board, however slow that was
            async with LiveChannel(server, channel, players, port) as page:
                yield page
        finally:
            with server._bot_scope():
                await bot.close()
            await server.shutdown()


async def _serve(games: Games, port: int, browser: bool) -> None:
    stop = process.stop_signal()
    async with opened(games, port) as page:
        print(f"The demo is running; Ctrl+C stops it, and nothing is kept. Play at\n{page.url}", flush=True)
        if browser:  # in a thread, since some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        await process.until(stop, page.wait_closed())


def run(games: Games, port: int, browser: bool) -> None:
    process.start_logging(logging.WARNING)
    try:
        asyncio.run(_serve(games, port, browser))
    except simcord.SetupError as error:
        if not isinstance(error.__cause__, OSError):
            raise
        raise StartupError(f"Port {port} cannot be used; leave --port out to get a free one.") from None
