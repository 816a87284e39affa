"""The application's own emoji."""

import re
from base64 import b64decode

from tools.standin import payloads
from tools.standin.protocol import BOT_USER, Call, Json, Refused, Route
from tools.standin.world import World

LARGEST_EMOJI = 256 * 1024


class EmojiRoutes:
    def __init__(self, world: World) -> None:
        self._world = world

    def routes(self) -> list[Route]:
        path = r"/applications/\d+/emojis"
        return [Route("GET", path, self._list), Route("POST", path, self._upload)]

    def _list(self, call: Call) -> Json:
        return {"items": [self._payload(id) for id in self._world.emoji]}

    def _upload(self, call: Call) -> Json:
        name, image = call.body["name"], b64decode(call.body["image"].partition(",")[2])
        is_taken = any(one.name == name for one in self._world.emoji.values())
        if is_taken or not re.fullmatch(r"\w{2,32}", name, re.ASCII) or len(image) > LARGEST_EMOJI:
            raise Refused.INVALID_BODY.error()
        return self._payload(self._world.add_emoji(name, image))

    def _payload(self, id: int) -> Json:
        user = payloads.user(self._world.user(BOT_USER))
        return {"id": str(id), "name": self._world.emoji[id].name, "roles": [], "user": user}
