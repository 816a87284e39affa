"""A message as the page draws it: Discord's JSON with its Markdown parsed and its pictures inside."""

from base64 import b64encode
from datetime import datetime
from io import BytesIO

from PIL import Image

from tools.demo import markdown
from tools.standin import EPHEMERAL, LOADING, Json
from tools.standin.message_store import Files
from tools.standin.messages import BUTTON, GALLERY, ROW, SELECT, TEXT

CONTAINER = 17


def message_view(message: Json, files: Files) -> Json:
    parts = [_part(component, files) for component in message["components"] or ()]
    if content := message["content"]:
        parts.insert(0, _text(content) if message["author"]["bot"] else {"type": "chat", "text": content})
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


def _part(component: Json, files: Files) -> Json:
    """A new kind of component needs a case here, and one in `page/components.js`."""
    kind = component["type"]
    children = [_part(child, files) for child in component.get("components", ())]
    if kind == CONTAINER:
        return {"type": "container", "accent": component.get("accent_color"), "parts": children}
    if kind == ROW:
        return {"type": "row", "parts": children}
    if kind == TEXT:
        return _text(component["content"])
    if kind == GALLERY:
        return {"type": "gallery", "pictures": [_picture(item, files) for item in component["items"]]}
    if kind == BUTTON:
        return component | {"type": "button"}
    if kind == SELECT:
        return component | {"type": "select"}
    return {"type": "unknown", "number": kind}


def _text(content: str) -> Json:
    return {"type": "text", "lines": markdown.tree(content)}


def _picture(item: Json, files: Files) -> Json:
    """It travels with its message, so it can be neither late nor replaced before the page has fetched it."""
    png = files[item["media"]["url"].removeprefix("attachment://")]
    width, height = Image.open(BytesIO(png)).size
    source = f"data:image/png;base64,{b64encode(png).decode()}"
    return {"source": source, "width": width, "height": height, "alt": item.get("description") or ""}
