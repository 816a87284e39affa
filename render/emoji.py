"""Small pictures of a game's pieces, for its buttons."""

from functools import cached_property
from hashlib import blake2b

from render.engine.svg import document, png_of

SIZE = 128


class Emoji:
    """`body` is a fragment of SVG, SIZE wide and high. A button asks for the emoji by its `key`."""

    def __init__(self, key: str, body: str) -> None:
        self.key, self._body = key, body

    @cached_property
    def name(self) -> str:
        """It changes with the art, so a name that Discord already has needs no upload."""
        art = document(self._body, SIZE, SIZE)
        return f"{self.key}_{blake2b(art.encode(), digest_size=3).hexdigest()}"

    def to_png(self) -> bytes:
        return png_of(self._body, SIZE, SIZE)
