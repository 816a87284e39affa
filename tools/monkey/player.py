"""One person getting something done at one table, by what they can see."""

from collections.abc import Collection

from tools.monkey import bias
from tools.monkey.actor import Actor
from tools.monkey.community import Person
from tools.monkey.context import Context
from tools.monkey.explorer import Explorer
from tools.monkey.screens import Control, Screen
from tools.monkey.typist import Typist
from tools.simulation.facts import TableFacts

TAPS_FOR_A_MOVE = 20
HASTE = 0.6  # the chance of simply taking the first button, which makes for shorter games


class Player:
    def __init__(self, context: Context, actor: Actor, typist: Typist, explorer: Explorer) -> None:
        self._actor, self._typist, self._explorer = actor, typist, explorer
        self._rng, self._screens, self._community = context.rng, context.screens, context.community

    async def press(self, person: Person, table: int, verbs: Collection[str]) -> Screen | None:
        """Tap one of these on a message of the table. If none offers it, look for it on a fresh panel."""
        offers = self._offers(self._screens.of_table(person, table), table, verbs)
        if not offers and (panel := await self.open_panel(person, table)):
            offers = self._offers([panel], table, verbs)
        return await self._actor.tap(person, *self._rng.choice(offers)) if offers else None

    async def open_panel(self, person: Person, table: int, *, by_list: bool = False) -> Screen | None:
        offers = self._offers(self._screens.of_table(person, table), table, bias.OPEN_PANEL)
        if by_list or not offers:
            listed = await self._actor.command(person, person.id, self._explorer.named(bias.LIST_TABLES), {})
            offers = self._offers([listed] if listed else [], table, bias.OPEN_PANEL)
        return await self._actor.tap(person, *self._rng.choice(offers)) if offers else None

    async def tap_move(self, person: Person, table: int, turn: int) -> None:
        panels = (screen for screen in self._screens.of_table(person, table) if _ways_on(screen, turn))
        panel = next(panels, None) or await self.open_panel(person, table)
        for _ in range(TAPS_FOR_A_MOVE):
            if not panel or not (ways := _ways_on(panel, turn)):
                return
            control = self._choose(ways)
            panel = await self._actor.tap(person, panel, control)
            if control.verb == bias.MOVE:
                return

    async def type_move(self, person: Person, table: TableFacts) -> None:
        channel = table.channel if self._community.can_see(person, table.channel) else person.id
        commands = [one for one in self._explorer.commands if one.is_move and one.game == table.game]
        self._rng.shuffle(commands)
        # Autocomplete shows whether a command fits this turn, so those without it are the last resort.
        for command in sorted(commands, key=lambda one: not one.has_autocomplete):
            if values := await self._typist.as_suggested(person, channel, command):
                await self._actor.command(person, channel, command, values)
                return

    def _choose(self, ways: list[Control]) -> Control:
        """A lone move is the confirmation of what was picked."""
        moves = [control for control in ways if control.verb == bias.MOVE]
        if len(moves) == 1 and ways[-1] is moves[0]:
            return moves[0]
        return ways[0] if self._rng.random() < HASTE else self._rng.choice(ways)

    def _offers(
        self, screens: list[Screen], table: int, verbs: Collection[str]
    ) -> list[tuple[Screen, Control]]:
        """Those of the first screen that has any."""
        for screen in screens:
            if found := [one for one in screen.controls if one.verb in verbs and one.table == table]:
                return [(screen, control) for control in found]
        return []


def _ways_on(screen: Screen, turn: int) -> list[Control]:
    """The controls that lead towards a move in this turn. A draft without text is the way back."""
    return [one for one in screen.controls if one.verb in bias.MOVING and one.turn == turn and one.text]
