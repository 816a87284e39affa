"""Lets the tests' processes share the SVG that they render, since each would otherwise take seconds for it.

Python runs this file at its start, because `tests/conftest.py` puts this folder on PYTHONPATH.
"""

import os
from hashlib import blake2b
from pathlib import Path

import resvg_py

_render = resvg_py.svg_to_bytes


def _render_once(document, **options):
    path = Path(os.environ["TESTS_RENDERED_SVG"], blake2b(repr((document, options)).encode()).hexdigest())
    if not path.exists():
        unfinished = path.with_suffix(f".{os.urandom(8).hex()}")  # Another process may be making it too.
        unfinished.write_bytes(_render(document, **options))
        unfinished.replace(path)
    return path.read_bytes()


resvg_py.svg_to_bytes = _render_once
