"""What a ping says. It is a plain message, since only those show their text in a notification."""

from collections.abc import Sequence

from cogs.core.screen import Screen, plain
from cogs.screens.lobby import invitation_buttons
from cogs.screens.scene import Scene, timestamp
from data.model import lobby
from data.model.slots import PingKind
from data.model.table import GRACE_SECONDS


def ping(scene: Scene, kind: PingKind, mentioned: Sequence[int]) -> Screen:
    """In a DM no seat is mentioned, and the table's channel is named instead."""
    users = tuple(scene.table.seats[seat].user for seat in mentioned)
    lead = " ".join(f"<@{user}>" for user in users) or scene.channel_mention
    if kind == "invite":
        return plain(f"{lead} {_invitation(scene)}", *invitation_buttons(scene), mentions=users)
    return plain(f"{lead} {_call(scene, kind)}".strip(), scene.play_button, mentions=users)


def _invitation(scene: Scene) -> str:
    table = scene.table
    host = scene.bold([table.require_seat(lobby.seated(table)[0])])
    if table.rematch_of:
        return scene.say("ping-rematch", name=host, game=scene.title)
    key = "ping-invite" if lobby.is_by_invitation(table) else "ping-guest"
    return scene.say(key, name=host, game=scene.title)


def _call(scene: Scene, kind: PingKind) -> str:
    table, say = scene.table, scene.say
    if kind == "late" and table.cup:
        return say(
            "ping-forfeit", game=scene.title, when=timestamp(scene.now.time + GRACE_SECONDS[table.pace])
        )
    key = "ping-vote" if kind == "turn" and table.waiting.secret else f"ping-{kind}"
    when = table.expiry(scene.now) if kind == "idle" else table.deadline(scene.now)
    movers = scene.movers(table.recent[-1]) if table.recent else scene.names.markdown
    news = scene.game.text.news(table.view(None), movers, say)
    return say(key, game=scene.title, news=news, when=timestamp(when or 0))
