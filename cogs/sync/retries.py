"""What a failed request means for a message, and when to try again."""

from cogs.core.errors import ApiError, Code
from data.model.moment import DAY, MINUTE, NEVER
from data.model.slots import Failures, Fault

LATE_EDIT_SECONDS = 45  # An edit that got no answer may still take effect for this long.
NONCE_SECONDS = MINUTE  # Discord recognises a repeated post for "a few minutes", so surely for this long.

_GONE = (
    Code.UNKNOWN_MESSAGE,
    Code.UNKNOWN_CHANNEL,
    Code.UNKNOWN_GUILD,
    Code.UNKNOWN_USER,
    Code.DMS_CLOSED,
    Code.NO_SHARED_SERVER,
)
_MOST_DOUBLINGS = 12


def after_failure(earlier: Failures | None, error: ApiError, now: float, has_left: bool = False) -> Failures:
    """`has_left` says that the bot is no longer on the message's server."""
    fault: Fault = "refused"
    if error.temporary:
        fault = "temporary"
    elif error.code in _GONE or (error.code == Code.MISSING_ACCESS and has_left):
        fault = "gone"
    return Failures(fault, earlier.count + 1 if earlier and earlier.fault == fault else 1, now)


def retry_time(failures: Failures) -> float:
    """Discord bans a bot that collects too many refusals, so those are tried again far more rarely."""
    if failures.fault == "gone":
        return NEVER
    if failures.fault == "refused":
        return failures.last_at + _backoff(failures.count, first=30, factor=4, longest=DAY)
    return failures.last_at + _backoff(failures.count, first=1, factor=2, longest=5 * MINUTE)


def must_wait_until(failures: Failures | None, now: float) -> float | None:
    """After a temporary fault a change may try again at once, but not after a refusal."""
    if failures and failures.fault != "temporary" and failures.last_at <= now < retry_time(failures):
        return retry_time(failures)
    return None


def _backoff(failures: int, *, first: float, factor: float, longest: float) -> float:
    return float(min(first * factor ** min(failures - 1, _MOST_DOUBLINGS), longest))
