"""One rate limit, shared by every call on the box. No window of time ever holds more."""

from collections import deque
from contextvars import ContextVar
from dataclasses import dataclass

from appliance.pms.context import Context
from appliance.pms.errors import Throttled

_JITTER_S = 0.1  # Requests do not arrive as evenly as they leave.
_PACED_S = 5  # A limit over a window this short is a pace to keep, so even reads wait for it.
_PATIENCE_S = 6
_READ_EVERY_S = 180  # A read's allowance leaves as much for a read this often.

# Set for the whole of a write, so that its checks may use the reserve too.
writing = ContextVar("writing", default=False)


@dataclass(frozen=True)
class Rate:
    requests: int
    seconds: float
    reserve_for_writes: float = 0.2


class Budget:
    def __init__(self, rate: Rate, share: float, context: Context) -> None:
        allowed = rate.requests * share
        self._size = max(1, int(allowed))
        self._for_reads = self._size - int(self._size * rate.reserve_for_writes)
        self._window_s = rate.seconds * max(1, 1 / allowed) + _JITTER_S
        self._is_paced, self._context = rate.seconds <= _PACED_S, context
        self._sent = deque[float]()
        self._blocked_until = self._latest = self._set_back_s = 0.0

    @property
    def has_room(self) -> bool:
        """Whether a read that may be wasted is worth making."""
        return self._spare() > self._for_reads / 2

    @property
    def allowance(self) -> int:
        """How many requests one read should make. It shrinks as the budget runs down."""
        if self._is_paced:
            return 2
        return max(1, self._spare() // max(4, int(self._window_s / _READ_EVERY_S)))

    async def take(self) -> None:
        """A write may wait for its turn. A read that would have to is skipped."""
        now, limit = self._now(), self._size if writing.get() else self._for_reads
        turn = max(now, self._blocked_until, self._sent[-1] if self._sent else now)
        if len(self._sent) >= limit:
            turn = max(turn, self._sent[-limit] + self._window_s)
        if turn - now > (_PATIENCE_S if writing.get() or self._is_paced else _JITTER_S):
            raise Throttled("the rate budget is spent")
        self._sent.append(turn)
        if turn > now:
            await self._context.sleep(turn - now)

    def block(self, for_s: float) -> None:
        """The server has refused us: something else is using the same limit."""
        self._blocked_until = max(self._blocked_until, self._now() + min(for_s, self._window_s))

    def _spare(self) -> int:
        return 0 if self._now() < self._blocked_until else self._for_reads - len(self._sent)

    def _now(self) -> float:
        """Never goes back, or correcting a fast clock would stop all reads until it caught up."""
        clock = self._context.now().timestamp()
        self._set_back_s = max(self._set_back_s, self._latest - clock)
        now = self._latest = clock + self._set_back_s
        while self._sent and self._sent[0] <= now - self._window_s:
            self._sent.popleft()
        return now
