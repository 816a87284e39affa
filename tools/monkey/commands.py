"""The commands that the bot has registered."""

from dataclasses import dataclass

from tools.monkey import bias
from tools.standin import Json
from tools.standin.command_picker import IN_THE_BOTS_DM, contexts_of, leaves
from tools.standin.protocol import OptionType


@dataclass(frozen=True)
class Command:
    name: str  # such as "jaipur take"
    options: list[Json]
    in_dms: bool
    for_moderators: bool
    game: str  # empty unless its group opens tables

    @property
    def opens_table(self) -> bool:
        return self.name == f"{self.game} {bias.OPEN_TABLE}"

    @property
    def user_options(self) -> list[str]:
        return [option["name"] for option in self.options if option["type"] == OptionType.USER]

    @property
    def has_autocomplete(self) -> bool:
        return any(option.get("autocomplete") for option in self.options)

    @property
    def is_move(self) -> bool:
        """Among a game's commands, only the moves need to be told something."""
        return bool(self.game) and any(option.get("required") for option in self.options)


def registered(roots: dict[str, Json]) -> list[Command]:
    found = []
    for name, root in roots.items():
        options_by_name = {full_name: node.get("options", []) for full_name, node in leaves(root, name)}
        in_dms = IN_THE_BOTS_DM in contexts_of(root)
        for_moderators = bool(root.get("default_member_permissions"))
        game = name if f"{name} {bias.OPEN_TABLE}" in options_by_name else ""
        found += [
            Command(leaf, options, in_dms, for_moderators, game) for leaf, options in options_by_name.items()
        ]
    return found
