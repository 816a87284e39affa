"""The drawings in art/, made into sprites when first asked for.

Each file there is a sheet of SVG symbols, which may use those of any other sheet. Colours are the names of
inks. Shapes are outlined in ink unless they say otherwise.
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
from render.engine.palette import INKS, nearest
from render.engine.sprite import Sprite

FOLDER = Path(__file__).parents[1] / "art"
ART_CACHE = SizedCache(megabytes=24, size_of=Sprite.size_in_bytes)
FADED = 'filter="url(#faded)"'

_COLOUR = re.compile(r'\b(fill|stroke|color)="(?!none")([a-z]+)"')
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')


@ART_CACHE.memoize
def art(name: str, width: int, tint: str = "gold", faded: bool = False) -> Sprite:
    """One symbol at some width. `tint` is its currentColor."""
    _, _, across, down = map(float, definitions()[name].attrib["viewBox"].split())
    return rasterise(
        f'<use href="#{name}" color="{tint}" {FADED * faded}/>', width, round(width * down / across)
    )


@ART_CACHE.memoize
def plaque(width: int, height: int, fill: str, trim: str = "", radius: int = 14) -> Sprite:
    """An outlined panel, with a band of another ink inside its edge if `trim` names one."""

    def box(inset: int, ink: str) -> str:
        size = f'width="{width - 2 * inset}" height="{height - 2 * inset}" rx="{max(radius - inset, 2)}"'
        return f'<rect x="{inset}" y="{inset}" {size} fill="{ink}" stroke="none"/>'

    return rasterise(box(0, "ink") + box(2, trim or fill) + box(6, fill), width, height)


def rasterise(body: str, width: int, height: int) -> Sprite:
    used: dict[str, str] = {}
    _gather(body, used)
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" stroke="ink" '
        f'stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">'
        f"<defs>{''.join(used.values())}</defs>{body}</svg>"
    )
    inked = _COLOUR.sub(lambda found: f'{found[1]}="{INKS[found[2]]}"', document)
    rgba = np.asarray(Image.open(BytesIO(svg_to_bytes(inked, skip_system_fonts=True))))
    return Sprite.of(nearest(rgba), rgba[..., 3])


@cache
def definitions() -> dict[str, ElementTree.Element]:
    sheets = [ElementTree.parse(path).getroot() for path in sorted(FOLDER.rglob("*.svg"))]
    for sheet in sheets:
        for element in sheet.iter():
            element.tag = element.tag.rpartition("}")[2]
    return {element.attrib["id"]: element for sheet in sheets for element in sheet}


def _gather(markup: str, used: dict[str, str]) -> None:
    for name in _REFERENCE.findall(markup):
        if name not in used and f'id="{name}"' not in markup:
            used[name] = ElementTree.tostring(definitions()[name], "unicode")
            _gather(used[name], used)
