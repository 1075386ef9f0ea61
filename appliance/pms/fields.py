"""Text from a PMS field. What some system wrote for "nothing" is absent, never a value."""

import re

_LONGEST = 120
_NOTHING = re.compile(
    r"|none|null|nil|nan|undefined|unknown|n/a|-+|.*(\{\{.*\}\}|\$\{.*\}|<\|.*\|>|\[/?inst\]).*|<.*>",
    re.IGNORECASE,
)


def text_of(*candidates: object) -> str | None:
    """The first that is a real value."""
    texts = (" ".join(each[:_LONGEST].split()) for each in candidates if isinstance(each, str))
    return next((text for text in texts if not _NOTHING.fullmatch(text)), None)
