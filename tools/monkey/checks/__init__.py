"""What must hold whatever the monkey does. Those that need a calm are in `finale.py`."""

from tools.monkey.checks.answers import Answers
from tools.monkey.checks.base import Check
from tools.monkey.checks.errors import Requests
from tools.monkey.checks.forgetting import Forgetting
from tools.monkey.checks.moves import ConfirmedMoves
from tools.monkey.checks.rate_limits import RateLimits
from tools.monkey.checks.ratings import Ratings
from tools.monkey.checks.seats import Seats
from tools.monkey.checks.secrecy import Secrecy
from tools.monkey.checks.winners import Winners
from tools.monkey.context import Context


def all_checks(context: Context) -> list[Check]:
    kinds = (Answers, Requests, RateLimits, Secrecy, Seats, ConfirmedMoves, Forgetting, Ratings, Winners)
    return [kind(context) for kind in kinds]
