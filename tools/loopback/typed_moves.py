"""The slash command that does what a move's button does."""

from cogs.core import tap
from cogs.jaipur.orders import from_digits
from rules.jaipur.moves import write_cards
from tools.standin import Json


def as_command(custom_id: str) -> tuple[str, Json]:
    """Gives the command's name and its options."""
    match tap.parse(custom_id).text.split():
        case ["take", card]:
            return "jaipur take", {"card": card}
        case ["camels"]:
            return "jaipur take", {"card": "camels"}
        case ["sell", goods, count]:
            return "jaipur sell", {"goods": goods, "count": int(count)}
        case ["x", take, give]:
            cards = {"take": write_cards(from_digits(take)), "give": write_cards(from_digits(give))}
            return "jaipur exchange", cards
        case ["place", courtier, floor]:
            return "tsar place", {"courtier": courtier, "floor": int(floor)}
        case ["promote", courtier]:
            return "tsar promote", {"courtier": courtier}
        case ["vote", choice]:
            return "tsar vote", {"choice": choice}
    raise ValueError(f"No command is known for the button {custom_id}")
