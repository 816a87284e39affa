"""Discord's limits that neither its API description nor the library checks."""

from tools.standin.messages import BUTTON, GALLERY, ROW, SELECT, TEXT, USER_SELECT, walk
from tools.standin.protocol import V2, Json

COMPONENTS = 40
V2_TEXT = 4000
CONTENT = 2000
ROWS = BUTTONS_A_ROW = 5
CUSTOM_ID = 100
ALT_TEXT = 1024
BUTTON_LABEL = 80
OPTIONS = 25  # of a select, and of an autocomplete
OPTION_TEXT = 100
PLACEHOLDER = 150
NONCE = 25


class OverLimit(AssertionError):
    """A payload that Discord would refuse, or that would notify people whom it does not name."""


def units(text: str) -> int:
    """Length in UTF-16, the stricter way to count."""
    return len(text.encode("utf-16-le")) // 2


def check_request(body: object) -> None:
    data = body.get("data", body) if isinstance(body, dict) else {}
    if "choices" in data:
        _check_count("suggestions", len(data["choices"]), 0, OPTIONS)
        for choice in data["choices"]:
            _check_text("a suggestion's name", choice["name"], OPTION_TEXT)
            _check_text("a suggestion's value", str(choice["value"]), OPTION_TEXT)
    elif data.get("components") is not None or data.get("content"):
        check_message(data)


def check_message(body: Json) -> None:
    parts = list(walk(body.get("components")))
    _require(body.get("allowed_mentions", {}).get("parse") == [], "mentions in the text would notify")
    _check_count("characters in the nonce", len(str(body.get("nonce", ""))), 0, NONCE)
    if (body.get("flags") or 0) & V2:
        _check_count("components", len(parts), 1, COMPONENTS)
        _require(not body.get("content"), "a V2 message has content")
        _check_pictures(parts, body.get("attachments") or [])
    else:
        _check_count("characters of content", units(body.get("content") or ""), 1, CONTENT)
        _check_count("rows", len(body.get("components") or ()), 0, ROWS)
    texts = [part["content"] for part in parts if part["type"] == TEXT]
    _require(all(text.strip() for text in texts), "a text display is empty")
    _check_count("characters of text", sum(map(units, texts)), 0, V2_TEXT)
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    _require(len(ids) == len(set(ids)), f"a custom id is repeated among {ids}")
    for id in ids:
        _check_text("a custom id", id, CUSTOM_ID)
    for part in parts:
        if part["type"] == ROW:
            _check_row(part)
        elif part["type"] == BUTTON:
            _check_text("a button's label", part.get("label") or "", BUTTON_LABEL)
        elif part["type"] == SELECT:
            _check_select(part)
        elif part["type"] == USER_SELECT:
            _check_count("picks at most", part["max_values"], 1, OPTIONS)


def _check_pictures(parts: list[Json], attachments: list[Json]) -> None:
    items = [item for part in parts if part["type"] == GALLERY for item in part["items"]]
    uploaded = [f"attachment://{file['filename']}" for file in attachments]
    _require(
        [item["media"]["url"] for item in items] == uploaded, "the pictures shown are not those attached"
    )
    for item in items:
        _check_text("alt text", item.get("description") or "", ALT_TEXT)


def _check_row(row: Json) -> None:
    kinds = [child["type"] for child in row["components"]]
    if kinds not in ([SELECT], [USER_SELECT]):
        _require(set(kinds) == {BUTTON}, "a row holds neither buttons alone nor one select")
        _check_count("buttons in a row", len(kinds), 1, BUTTONS_A_ROW)


def _check_select(select: Json) -> None:
    options, most = select["options"], select["max_values"]
    _check_count("options", len(options), 1, OPTIONS)
    _check_count("picks at most", most, 1, len(options))
    _check_count("picks at least", select["min_values"], 1, most)
    _check_count("options picked already", sum(bool(option.get("default")) for option in options), 0, most)
    _check_count("characters in a placeholder", len(select.get("placeholder") or ""), 0, PLACEHOLDER)
    _require(len({option["value"] for option in options}) == len(options), "an option's value is repeated")
    for option in options:
        _check_text("an option's label", option["label"], OPTION_TEXT)
        _check_text("an option's value", option["value"], OPTION_TEXT)
        _check_count(
            "characters in an option's description", len(option.get("description") or ""), 0, OPTION_TEXT
        )


def _check_text(what: str, text: str, longest: int) -> None:
    _check_count(f"characters in {what}", len(text), 1, longest)


def _check_count(what: str, count: int, fewest: int, most: int) -> None:
    if not fewest <= count <= most:
        raise OverLimit(f"{count} {what}, where {fewest} to {most} are allowed")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise OverLimit(otherwise)
