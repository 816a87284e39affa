"""Reading a message's JSON as a player would."""

import re
from collections.abc import Iterator
from random import Random

from tools.standin.protocol import Json

ROW, BUTTON, SELECT, USER_SELECT, TEXT, GALLERY = 1, 2, 3, 5, 10, 12
TOWARDS_A_MOVE = ("continue:", "draft:", "ask:", "move:")
AIMED_SHARE = 0.9
# The draft of an exchange has a digit for each card to take, a space, and a digit for each card to give.
TAKES_TWO, TAKES_ONE = re.compile(r":x \d\d \d{0,2}$"), re.compile(r":x \d $")


def walk(components: list[Json] | None) -> Iterator[Json]:
    for component in components or ():
        yield component
        yield from walk(component.get("components"))


def text(message: Json) -> str:
    parts = [part["content"] for part in walk(message.get("components")) if part["type"] == TEXT]
    return "\n".join([message.get("content") or "", *parts]).strip()


def mentioned(text: str) -> list[int]:
    """The users that a text names, each once."""
    return list(dict.fromkeys(int(id) for id in re.findall(r"<@!?(\d+)>", text)))


def alt(message: Json) -> str:
    galleries = [part for part in walk(message.get("components")) if part["type"] == GALLERY]
    return "\n".join(item["description"] for gallery in galleries for item in gallery["items"])


def has_refusal(message: Json) -> bool:
    """A panel says why a move was refused in a line with a warning sign."""
    return "⚠️" in text(message)


def controls(message: Json) -> list[Json]:
    parts = walk(message.get("components"))
    return [
        part for part in parts if part["type"] in (BUTTON, SELECT, USER_SELECT) and not part.get("disabled")
    ]


def labels(message: Json) -> list[str]:
    return [control["label"] for control in controls(message) if control["type"] == BUTTON]


def custom_ids(message: Json) -> list[str]:
    return [control["custom_id"] for control in controls(message)]


def verbs(message: Json) -> set[str]:
    return {id.partition(":")[0] for id in custom_ids(message)}


def next_tap(message: Json, rng: Random, haste: float = 0) -> str | None:
    """The custom id of a button that leads towards a move. None if the panel offers no move.

    `haste` is the chance of simply taking the first button, which makes for shorter games.
    """
    return towards_a_move(custom_ids(message), rng, haste)


def towards_a_move(offered: list[str], rng: Random, haste: float) -> str | None:
    ids = [id for id in offered if id.startswith(TOWARDS_A_MOVE)]
    forward = [id for id in ids if not id.endswith(":")]  # not Back
    if len(forward) < len(ids):  # This is a later step, which ends as soon as it can.
        forward = [id for id in forward if id.startswith("move:")] or _likeliest(forward, rng)
    if not forward:
        return None
    return forward[0] if haste and rng.random() < haste else rng.choice(forward)


def _likeliest(ids: list[str], rng: Random) -> list[str]:
    """Picks at random would seldom add up to an exchange, so most aim at two cards for two."""
    aimed = [id for id in ids if TAKES_TWO.search(id)]
    aimed = aimed or [id for id in ids if TAKES_ONE.search(id)]
    return aimed if aimed and rng.random() < AIMED_SHARE else ids
