"""The REST routes for logging in, registering commands, and looking up users and members."""

from tools.standin import payloads
from tools.standin.gateway import Gateway
from tools.standin.protocol import BOT_USER, OWNER_USER, Call, Json, Refused, Route
from tools.standin.world import World

LOGINS_A_DAY = 1000


class ApplicationRoutes:
    def __init__(self, world: World, gateway: Gateway, commands: dict[str, Json]) -> None:
        self._world, self._gateway, self._commands = world, gateway, commands

    def routes(self) -> list[Route]:
        commands = r"/applications/\d+(?:/guilds/\d+)?/commands"
        return [
            Route("POST", r"/users/@me/channels", self._open_dm),
            Route("GET", r"/guilds/(\d+)/members/(\d+)", self._member),
            Route("GET", r"/users/(\d+|@me)", self._user),
            Route("GET", r"/oauth2/applications/@me", self._application),
            Route("GET", r"/gateway/bot", self._gateway_info),
            Route("PUT", commands, self._register),
            Route("GET", commands, lambda call: list(self._commands.values())),
        ]

    def _open_dm(self, call: Call) -> Json:
        """This works even if the user's DMs are closed: only sending tells."""
        return payloads.channel(self._world, self._world.channel(int(call.body["recipient_id"])))

    def _member(self, call: Call, guild_id: str, user: str) -> Json:
        guild = self._world.guilds.get(int(guild_id))
        if not guild or not guild.has_bot:
            raise Refused.UNKNOWN_GUILD.error()
        if int(user) not in guild.members:
            raise Refused.UNKNOWN_MEMBER.error()
        return payloads.member(guild.members[int(user)])

    def _user(self, call: Call, id: str) -> Json:
        return payloads.user(self._world.user(BOT_USER if id == "@me" else int(id)))

    def _application(self, call: Call) -> Json:
        return {
            "id": str(BOT_USER),
            "name": "bot",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": payloads.user(self._world.user(OWNER_USER)),
            "verify_key": "",
            "flags": 0,
        }

    def _gateway_info(self, call: Call) -> Json:
        limit = {"total": LOGINS_A_DAY, "remaining": LOGINS_A_DAY, "reset_after": 0, "max_concurrency": 1}
        return {"url": self._gateway.url, "shards": 1, "session_start_limit": limit}

    def _register(self, call: Call) -> list[Json]:
        """A command that is registered again under the same name keeps its id."""
        ids = {name: command["id"] for name, command in self._commands.items()}
        self._commands.clear()
        for command in call.body:
            name = command["name"]
            assigned = {"id": ids.get(name) or str(self._world.new_id()), "application_id": str(BOT_USER)}
            self._commands[name] = {"description": ""} | command | assigned
        return list(self._commands.values())
