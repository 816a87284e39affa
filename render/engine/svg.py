"""SVG made into sprites, each when it is first asked for.

Each file in render/art/ is a sheet of SVG symbols, which may use those of any other sheet. Their colours are
the palette's names. A shape has a dark outline unless it says otherwise.
"""

import re
from functools import cache
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image
from resvg_py import svg_to_bytes

from render.engine.cache import SizedCache
from render.engine.palette import NAMED_COLOURS, ByteArray, look_alike, nearest
from render.engine.sprite import Sprite

FOLDER = Path(__file__).parents[1] / "art"
ART_CACHE = SizedCache(megabytes=24, size_of=Sprite.size_in_bytes)

_COLOUR_ATTRIBUTE = re.compile(r'\b(fill|stroke|color)="(?!none")([a-z]+)"')
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')


@ART_CACHE.memoize
def art(name: str, width: int, tint: str = "gold", faded: bool = False) -> Sprite:
    """One symbol, scaled to `width`. `tint` is the colour of the parts that it draws in currentColor."""
    _, _, view_width, view_height = map(float, definitions()[name].attrib["viewBox"].split())
    height = round(width * view_height / view_width)
    return rasterise(f'<use href="#{name}" color="{tint}" {fade_attribute(faded)}/>', width, height)


@ART_CACHE.memoize
def plaque(width: int, height: int, fill: str, trim: str = "", radius: int = 14) -> Sprite:
    """An outlined, rounded rectangle. `trim` is the colour of a stripe just inside the outline."""

    def rectangle(inset: int, colour: str) -> str:
        size = f'width="{width - 2 * inset}" height="{height - 2 * inset}" rx="{max(radius - inset, 2)}"'
        return f'<rect x="{inset}" y="{inset}" {size} fill="{colour}" stroke="none"/>'

    return rasterise(rectangle(0, "ink") + rectangle(2, trim or fill) + rectangle(6, fill), width, height)


def fade_attribute(faded: bool) -> str:
    return 'filter="url(#faded)"' if faded else ""


def rasterise(body: str, width: int, height: int) -> Sprite:
    """An edge pixel keeps its blended colour only where that can be told from the plain one beside it.

    Blended pixels are most of a picture's weight, and on a faint edge nobody sees them.
    """
    smooth, alpha = _colours_and_alpha(body, width, height)
    plain, plain_alpha = _colours_and_alpha(f'<g shape-rendering="crispEdges">{body}</g>', width, height)
    looks_plain = look_alike()[smooth, plain] & (plain_alpha > 0)
    return Sprite.with_alpha(np.where(looks_plain, plain, smooth), alpha)


def _colours_and_alpha(body: str, width: int, height: int) -> tuple[ByteArray, ByteArray]:
    rgba = np.asarray(Image.open(BytesIO(png_of(body, width, height))))
    return nearest(rgba), rgba[..., 3].copy()


def png_of(body: str, width: int, height: int) -> bytes:
    return svg_to_bytes(document(body, width, height), skip_system_fonts=True)


def document(body: str, width: int, height: int) -> str:
    """The whole SVG for a fragment, which may refer to anything in the sheets."""
    needed: dict[str, str] = {}
    _collect_definitions(body, needed)
    markup = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" stroke="ink" '
        f'stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">'
        f"<defs>{''.join(needed.values())}</defs>{body}</svg>"
    )
    return _COLOUR_ATTRIBUTE.sub(_with_hex_colour, markup)


@cache
def definitions() -> dict[str, ElementTree.Element]:
    """The top-level elements of all the sheets, by id."""
    sheets = [ElementTree.parse(path).getroot() for path in sorted(FOLDER.rglob("*.svg"))]
    for sheet in sheets:
        for element in sheet.iter():
            # With its "{namespace}" left on, a tag would be written out with a prefix, as ns0:path.
            element.tag = element.tag.rpartition("}")[2]
    return {element.attrib["id"]: element for sheet in sheets for element in sheet}


def _collect_definitions(markup: str, found: dict[str, str]) -> None:
    """Add to `found` the markup of everything that `markup` refers to, directly or not."""
    for name in _REFERENCE.findall(markup):
        defined_here = f'id="{name}"' in markup
        if name not in found and not defined_here:
            found[name] = ElementTree.tostring(definitions()[name], "unicode")
            _collect_definitions(found[name], found)


def _with_hex_colour(match: re.Match[str]) -> str:
    attribute, colour = match.groups()
    return f'{attribute}="{NAMED_COLOURS[colour]}"'
