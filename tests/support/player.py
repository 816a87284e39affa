"""One person in Discord's app."""

from tests.support import typed_moves
from tools.standin import messages
from tools.standin.protocol import InteractionType

PATIENCE_SECONDS = 60  # for an answer that has been deferred
PANEL_COMMANDS = {"jaipur": "jaipur hand", "tsar": "tsar favourites"}


class Player:
    """A command or a tap gives the message that answers it, which must come and must be private."""

    def __init__(self, server, user):
        self.server, self._users = server, server.fake.users
        self.id, self.name = user.id, user.username
        self.dm_channel = server.fake.world.channel(user.id)
        self.last_interaction = None

    # Commands

    async def slash(self, name, /, channel=None, **options):
        channel = channel or self.server.channel
        data = self._command(channel, name, options)
        return await self._answer(self._send(InteractionType.COMMAND, channel.id, data))

    async def slash_in_dm(self, name, **options):
        return await self.slash(name, self.dm_channel, **options)

    async def suggestions(self, name, option, typed="", /, **filled):
        """The suggested values, by their names."""
        channel = self.server.channel
        data = self._command(channel, name, filled | {option: typed}, focused=option)
        interaction = self._send(InteractionType.AUTOCOMPLETE, channel.id, data)
        await self._wait_until_answered(interaction)
        return {choice["name"]: choice["value"] for choice in interaction.callback["data"]["choices"]}

    def commands(self, channel=None):
        """The names of those that Discord offers to this person."""
        return list(self._users.offered((channel or self.server.channel).id, self.id))

    # Buttons and selects

    async def click(self, message, label):
        assert label in message.labels, message
        return await self.tap(message, message.id_of(label))

    async def press(self, message, verb):
        """Use a button by its verb, in whatever language it is labelled."""
        return await self.tap(message, message.id_of_verb(verb))

    async def choose(self, message, *labels):
        """Pick options, by their labels, from the last select that has them."""
        select = [one for one in message.controls if labels[0] in _labels(one.get("options", ()))][-1]
        left, values = list(select["options"]), []
        for label in labels:
            option = left.pop(_labels(left).index(label))
            values.append(option["value"])
        return await self.tap(message, select["custom_id"], values)

    async def pick_members(self, message, *players):
        (select,) = message.controls
        return await self.tap(message, select["custom_id"], [str(one.id) for one in players])

    async def tap(self, message, custom_id, values=None):
        """Send any custom id, as an old or a forged message would."""
        return await self._answer(self._send_tap(message, custom_id, values))

    async def tap_in_vain(self, message, custom_id):
        """A tap for which Discord shows "This interaction failed", after its three seconds."""
        interaction = self._send_tap(message, custom_id, None)
        assert not await interaction.is_acked_in_time()
        await self.server.after_action()

    # Messages

    async def say(self, text, channel=None):
        self._users.say((channel or self.server.channel).id, self.id, text)
        await self.server.after_action()

    def close_dms(self):
        self.server.fake.closed_dms.add(self.id)

    @property
    def dms(self):
        return self.server.messages(self.dm_channel, self)

    @property
    def dm_panel(self):
        return [one for one in self.dms if not one.plain and not one.ephemeral][-1]

    @property
    def opened(self):
        """The private messages that this player sees in the channel."""
        return [one for one in self.server.messages(viewer=self) if one.ephemeral]

    # Playing the server's current game

    async def panel(self):
        return await self.slash(PANEL_COMMANDS[self.server.game])

    async def past_turning_point(self, panel):
        return await self.press(panel, "continue") if "continue" in panel.verbs else panel

    async def move_on(self, panel, rng):
        """Tap through one move, if the panel offers any."""
        while custom_id := messages.next_tap(panel.json, rng):
            panel = await self.tap(panel, custom_id)
            assert "⚠️" not in panel.text
            if custom_id.startswith("move:"):
                return True
        return False

    async def type_move(self, rng):
        return await typed_moves.BY_GAME[self.server.game](self, rng)

    async def resign(self):
        return await self.click(await self.slash(f"{self.server.game} resign"), "Resign")

    def _command(self, channel, name, options, focused=None):
        values = {key: value.id if isinstance(value, Player) else value for key, value in options.items()}
        return self._users.picked_command(channel.id, self.id, name, values, focused)

    def _send_tap(self, message, custom_id, values):
        # Discord sends the message as it is now. One that has been deleted may still be on a slow screen.
        tapped = self.server.fake.messages.get(str(message.id), message.json)
        data = self._users.component(custom_id, values)
        return self._send(InteractionType.COMPONENT, message.channel_id, data, tapped)

    def _send(self, kind, channel_id, data, tapped=None):
        self.last_interaction = self._users.send(kind, channel_id, self.id, data, tapped)
        return self.last_interaction

    async def _wait_until_answered(self, interaction):
        assert await interaction.is_acked_in_time(), "it was not acknowledged"
        assert await interaction.is_answered_within(PATIENCE_SECONDS), "it was deferred, and no more"
        await self.server.after_action()

    async def _answer(self, interaction):
        await self._wait_until_answered(interaction)
        answer = self.server.message(interaction.answer["id"])
        if answer is None:  # It was a DM panel, which has since moved below a result.
            return self.dm_panel
        assert answer.ephemeral or answer.channel_id == self.dm_channel.id
        return answer


def _labels(options):
    return [option["label"] for option in options]
