"""The computer's appraisals, in sentences."""

from collections.abc import Sequence

from cogs.core.screen import lines
from cogs.screens.game_ui import AnyGameUI
from render.catalogue import Say
from render.user_text import capitalised
from rules.ai.appraisal import Appraisal

OTHER_CHOICES = 2


def recommendation(game: AnyGameUI, view: object, appraisals: Sequence[Appraisal], say: Say) -> str:
    """The best move with its reason, and how the next best compare."""
    assert game.coach
    best, *others = appraisals
    lead = say("advice-best", move=game.coach.advice(best.move, say))
    compared = [f"-# {comparison(game, view, other, say)}" for other in others[:OTHER_CHOICES]]
    return lines(f"{lead} {game.coach.reason(best.move, view, say)}", *compared)


def comparison(game: AnyGameUI, view: object, appraisal: Appraisal, say: Say) -> str:
    """A gap that noise could explain is never put as a loss."""
    assert game.coach
    move = capitalised(game.coach.advice(appraisal.move, say))
    if not appraisal.loss:
        return say("advice-as-good", move=move)
    worse = say(f"{game.name}-advice-worse", move=move, percent=appraisal.percent)
    return f"{worse} {game.coach.drawback(appraisal.move, view, say)}".strip()
