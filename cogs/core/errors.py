"""The one way in which a request to Discord fails."""

from enum import IntEnum


class Code(IntEnum):
    """Discord's error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    OLD_MESSAGE_THROTTLED = 30046
    DMS_TOO_FAST = 40003
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    DMS_CLOSED = 50007
    MISSING_PERMISSION = 50013
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278


class ApiError(Exception):
    """It holds no URL, since those of interactions contain their tokens."""

    def __init__(self, status: int = 0, code: int = 0, reason: str = "") -> None:
        super().__init__(f"status {status}, code {code}: {reason}".rstrip(": ") if status else "no answer")
        self.status, self.code = status, code

    @property
    def unanswered(self) -> bool:
        """The request may have arrived, or may yet."""
        return not self.status

    @property
    def may_be_the_picture(self) -> bool:
        """The same message in words may get through."""
        return self.code in (Code.MISSING_PERMISSION, Code.INVALID_BODY)

    @property
    def temporary(self) -> bool:
        throttled = self.status == 429 or self.code in (Code.OLD_MESSAGE_THROTTLED, Code.DMS_TOO_FAST)
        return self.unanswered or throttled or self.status >= 500


class EmojiRefused(ApiError):
    """One of our own emoji is gone. The same message gets through with ordinary ones."""

    @property
    def temporary(self) -> bool:
        return True


class TokenBlocked(ApiError):
    """Discord wants a long pause from one interaction's token, so the token is given up."""

    def __init__(self) -> None:
        super().__init__(429)

    @property
    def temporary(self) -> bool:
        return False
