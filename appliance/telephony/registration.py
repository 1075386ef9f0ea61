"""When to register with the PBX, and when to try again. pjsua2's own retry gives up after a 401."""

import logging
import math

RETRY_S, SLOWEST_RETRY_S = 20, 300
_REFUSALS = (401, 403, 404, 407)
log = logging.getLogger(__name__)


class Registration:
    def __init__(self) -> None:
        self.is_registered, self.status = False, 0
        self._asked = -math.inf
        self._wait_s = RETRY_S

    def on_reply(self, status: int, expires_s: int) -> None:
        was, self.is_registered = self.is_registered, status == 200 and expires_s > 0
        if status in _REFUSALS and self.status in _REFUSALS:
            # A PBX may ban an address that keeps giving a wrong password.
            self._wait_s = min(2 * self._wait_s, SLOWEST_RETRY_S)
        else:
            self._wait_s = RETRY_S
        self.status = status
        if status in _REFUSALS:
            log.error(
                "the PBX refused to register us (%d). Check sip.auth_id and the password", status
            )
        elif status != 200:
            log.error("the PBX cannot be reached to register (%d)", status)
        elif self.is_registered and not was:
            log.info("registered with the PBX")

    def should_ask(self, is_wanted: bool, now: float) -> bool:
        """A yes counts as having asked."""
        if is_wanted == self.is_registered:
            self._asked = -math.inf
        elif now >= self._asked + self._wait_s:
            self._asked = now
            return True
        return False
