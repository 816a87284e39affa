"""A message as the page draws it: Discord's JSON with its Markdown parsed and its pictures inside."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from datetime import datetime
from io import BytesIO

from PIL import Image

from tools.demo import markdown
from tools.standin import EPHEMERAL, LOADING, Json
from tools.standin.message_store import Files
from tools.standin.messages import BUTTON, GALLERY, ROW, SELECT, TEXT, USER_SELECT
from tools.standin.world import Emoji, User

CONTAINER = 17


def message_view(message: Json, files: Files, emoji: Mapping[int, Emoji], members: Iterable[User]) -> Json:
    parts = [_part(component, files, emoji, members) for component in message["components"] or ()]
    if content := message["content"]:
        parts.insert(0, _text(content) if message["author"]["bot"] else {"type": "chat", "text": content})
        parts += [
            {"type": "file", "name": name, "source": _data_url(file, "text/csv")}
            for name, file in files.items()
        ]
    return {
        "id": message["id"],
        "channel": message["channel_id"],
        "author": message["author"]["id"],
        "time": datetime.fromisoformat(message["timestamp"]).timestamp(),
        "private": bool(message["flags"] & EPHEMERAL),
        "thinking": bool(message["flags"] & LOADING),
        "mentions": [user["id"] for user in message["mentions"]],
        "parts": parts,
    }


def _part(component: Json, files: Files, emoji: Mapping[int, Emoji], members: Iterable[User]) -> Json:
    """A new kind of component needs a case here, and one in `page/components.js`."""
    kind = component["type"]
    children = [_part(child, files, emoji, members) for child in component.get("components", ())]
    if kind == CONTAINER:
        return {"type": "container", "accent": component.get("accent_color"), "parts": children}
    if kind == ROW:
        return {"type": "row", "parts": children}
    if kind == TEXT:
        return _text(component["content"])
    if kind == GALLERY:
        return {"type": "gallery", "pictures": [_picture(item, files) for item in component["items"]]}
    if kind == BUTTON:
        return _with_emoji_picture(component, emoji) | {"type": "button"}
    if kind == SELECT:
        options = [_with_emoji_picture(option, emoji) for option in component["options"]]
        return component | {"type": "select", "options": options}
    if kind == USER_SELECT:
        options = [{"label": one.global_name or one.username, "value": str(one.id)} for one in members]
        return component | {"type": "select", "options": options}
    return {"type": "unknown", "number": kind}


def _text(content: str) -> Json:
    return {"type": "text", "lines": markdown.tree(content)}


def _picture(item: Json, files: Files) -> Json:
    """It travels with its message, so it can be neither late nor replaced before the page has fetched it."""
    png = files[item["media"]["url"].removeprefix("attachment://")]
    width, height = Image.open(BytesIO(png)).size
    return {"source": _data_url(png), "width": width, "height": height, "alt": item.get("description") or ""}


def _with_emoji_picture(control: Json, emoji: Mapping[int, Emoji]) -> Json:
    """One of the application's own emoji has an id, and a Unicode one only a name."""
    if id := control.get("emoji", {}).get("id"):
        return control | {"emoji": {"source": _data_url(emoji[int(id)].image)}}
    return control


def _data_url(content: bytes, media_type: str = "image/png") -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
