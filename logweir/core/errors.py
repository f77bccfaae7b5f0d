"""Failures that are not about one frame. A frame that is never valid raises `normalizers.Rejected` instead."""

# One mistaken `Retry-After` must not stop a source or a destination for good.
LONGEST_ASKED_PAUSE = 3600


class LogweirError(Exception):
    """A problem that the operator can act on. The message is one line: the cause, then the remedy."""


class ConfigError(LogweirError):
    """The config is wrong. The message has a line for each mistake."""


class StoreError(LogweirError):
    """A store cannot be used now. Work that needs it stays where it is and is tried again."""


class RemoteError(LogweirError):
    """Another system cannot be used now: it is down, busy or refuses our credentials. The work is tried again.

    The message is shown in `status`, so it holds no secret or log text.
    """

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after and min(retry_after, LONGEST_ASKED_PAUSE)


def describe(error: Exception) -> str:
    """What may be shown of an error. The messages of other kinds could quote log text or a secret."""
    return str(error) if isinstance(error, LogweirError | OSError) else type(error).__name__
