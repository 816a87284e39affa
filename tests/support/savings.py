"""Work that tests of the bot's behaviour can do without.

`tests/render/` tests the encoder, and `tests/process/` the bot with its real pictures and workers.
"""

import dataclasses
import pickle
from functools import cache
from hashlib import blake2b
from pkgutil import resolve_name

from render.engine.layout import WIDTH
from rules.ai.jaipur.levels import HARD_SEARCH
from rules.ai.tsar.levels import NORMAL

_sprite_digests = {}  # by serial


def _digest_in_place_of_png(pastes, background, edges):
    """Equal for two pictures of the same sprites in the same places."""
    digest = blake2b(repr((background, edges)).encode())
    for sprite, left, top in pastes:
        assert 0 <= left <= WIDTH - sprite.width and 0 <= top <= edges[-1] - sprite.height
        if sprite.serial not in _sprite_digests:
            arrays = (sprite.pixels, sprite.edge_offsets, sprite.edge_blend_rows)
            _sprite_digests[sprite.serial] = blake2b(b"".join(one.tobytes() for one in arrays)).digest()
        digest.update(_sprite_digests[sprite.serial] + b"%d,%d;" % (left, top))
    return digest.digest()


def _run_without_a_worker(pool, call):
    """The call is still pickled, as it is for a worker."""
    made = call()
    # A move is never cached, or the daily round's replies would repeat even if their seed were ignored.
    answer = _cached_answer if made.function.endswith((":appraise", ":luck")) else _answer
    return pickle.loads(answer(pickle.dumps(made)))


def _answer(pickled_call):
    function, arguments = pickle.loads(pickled_call)
    return pickle.dumps(resolve_name(function)(*arguments))


_cached_answer = cache(_answer)  # Many tests review the same seeded game.

REPLACEMENTS = {
    "render.engine.bands.encode": _digest_in_place_of_png,
    "cogs.core.ai_pool.AiPool._run": _run_without_a_worker,
    "rules.ai.jaipur.levels.HARD_SEARCH": dataclasses.replace(HARD_SEARCH, budget=1),
    "rules.ai.jaipur.review._WORLDS": 8,
    "rules.ai.tsar.levels.NORMAL": NORMAL._replace(search=NORMAL.search._replace(rollouts_per_batch=120)),
    "rules.ai.tsar.review._LUCK_WORLDS": 100,
}
