"""The benchmark: `uv run -m tools.bench`. It reads /proc, so it needs Linux.

Each part is a module with a `run` function. They meet the harsh stand-in, except while they set a scene.
A time to an answer is the bot's own share, without the stand-in's delay, unless its line says otherwise.
"""
