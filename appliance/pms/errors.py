"""How a request to a PMS can fail. An error's text never holds patient data."""

from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")


class PmsError(Exception):
    """The request may or may not have taken effect."""


class Rejected(PmsError):
    """The request certainly had no effect."""


class Throttled(Rejected):
    pass


class Conflict(Rejected):
    """Someone else changed it first."""


class Gone(Conflict):
    pass


async def checked(answer: Awaitable[T]) -> T:
    """Lets an adapter read a reply as documented, and fail on any other shape."""
    try:
        return await answer
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        raise PmsError("the reply is not as documented") from error
