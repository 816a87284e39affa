"""Discord's limits that neither its API description nor the library checks."""

from tests.messages import BUTTON, GALLERY, SELECT, TEXT, walk

V2 = 1 << 15


def units(text: str) -> int:
    """Length in UTF-16, the stricter way to count."""
    return len(text.encode("utf-16-le")) // 2


def check_message(body: dict) -> None:
    parts = list(walk(body.get("components")))
    assert body["allowed_mentions"]["parse"] == []
    assert len(parts) <= 40
    texts = [part["content"] for part in parts if part["type"] == TEXT]
    assert all(text.strip() for text in texts)
    assert sum(map(units, texts)) <= 4000
    if body["flags"] & V2:
        assert parts
        assert "content" not in body
    else:
        assert 0 < units(body["content"]) <= 2000
        assert len(body["components"]) <= 5
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(ids) == len(set(ids))
    assert all(len(id) <= 100 for id in ids)
    named = [item for part in parts if part["type"] == GALLERY for item in part["items"]]
    files = [f"attachment://{file['filename']}" for file in body.get("attachments", ())]
    assert [item["media"]["url"] for item in named] == files
    assert all(0 < len(item["description"]) <= 1024 for item in named)
    for part in parts:
        if part["type"] == 1:
            kinds = [child["type"] for child in part["components"]]
            assert kinds == [SELECT] or (set(kinds) == {BUTTON} and len(kinds) <= 5)
        elif part["type"] == BUTTON:
            assert 0 < len(part["label"]) <= 80
        elif part["type"] == SELECT:
            _check_select(part)


def _check_select(select: dict) -> None:
    options = select["options"]
    assert 1 <= select["min_values"] <= select["max_values"] <= len(options) <= 25
    assert len({option["value"] for option in options}) == len(options)
    assert all(0 < len(option[field]) <= 100 for option in options for field in ("label", "value"))
    assert sum(option["default"] for option in options) <= select["max_values"]
    assert len(select["placeholder"]) <= 150


def check_request(body) -> None:
    data = body.get("data", body) if isinstance(body, dict) else {}
    if "choices" in data:
        assert len(data["choices"]) <= 25
        assert all(
            0 < len(str(choice[key])) <= 100 for choice in data["choices"] for key in ("name", "value")
        )
    elif "components" in data:
        check_message(data)
