"""Reading a message's JSON as a player would."""

import re
from collections.abc import Iterator
from random import Random

from tools.standin.protocol import Json

ROW, BUTTON, SELECT, TEXT, GALLERY = 1, 2, 3, 10, 12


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


def controls(message: Json) -> list[Json]:
    parts = walk(message.get("components"))
    return [part for part in parts if part["type"] in (BUTTON, SELECT) and not part.get("disabled")]


def labels(message: Json) -> list[str]:
    return [control["label"] for control in controls(message) if control["type"] == BUTTON]


def verbs(message: Json) -> set[str]:
    return {control["custom_id"].partition(":")[0] for control in controls(message)}


def next_tap(message: Json, rng: Random, haste: float = 0) -> tuple[str, list[str] | None] | None:
    """A custom id, and a select's values, that lead towards a move. None if the panel offers no move.

    `haste` is the chance of simply taking the first button, which makes for shorter games.
    """
    offered = [one for one in controls(message) if one["custom_id"].startswith(("move:", "draft:"))]
    forward = [one for one in offered if not one["custom_id"].endswith(":")]  # not Back
    buttons = [one for one in forward if one["type"] == BUTTON]
    if buttons:
        return (buttons[0] if haste and rng.random() < haste else rng.choice(buttons))["custom_id"], None
    if not forward:
        return None
    select = forward[-1]
    count = rng.randint(select["min_values"], select["max_values"])
    return select["custom_id"], [option["value"] for option in rng.sample(select["options"], count)]
