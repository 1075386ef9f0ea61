"""Who a call comes from, and whether that is the PBX."""

import logging
import re
import socket
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import unquote

from appliance.config.telephony import Sip

_HIDDEN = {"anonymous", "restricted", "withheld", "private"}
_UNKNOWN = {"", "unknown", "unavailable"}
_MOST_STRANGERS_LOGGED = 20
log = logging.getLogger(__name__)


def calling_user(invite: str) -> str | None:
    """None if the number is withheld, even where the PBX sends it anyway."""
    head = re.sub(r"\r\n[ \t]+", " ", invite.partition("\r\n\r\n")[0])
    fields = (line.partition(":") for line in reversed(head.split("\r\n")[1:]))
    headers = {name.strip().lower(): value for name, _, value in fields}
    if re.search(r"\b(id|user|header)\b", headers.get("privacy", ""), re.IGNORECASE):
        return None
    shown = _user_in(headers.get("from") or headers.get("f", ""))
    user = _user_in(asserted) if (asserted := headers.get("p-asserted-identity")) else shown
    return None if shown.lower() in _HIDDEN or user.lower() in _HIDDEN | _UNKNOWN else user


def _user_in(header: str) -> str:
    without_display_name = re.sub(r'"(?:[^"\\]|\\.)*"', "", header)
    match = re.search(r"sips?:([^@;>]*)[^@>]*@|tel:([^;>\s]*)", without_display_name)
    return unquote(match[1] or match[2] or "") if match else ""


class Peers:
    def __init__(self, settings: Sip) -> None:
        self._hosts = [host.partition(":")[0] for host in (settings.pbx, settings.proxy) if host]
        self._fixed = [ip_network(network) for network in settings.also_from]
        self._resolved: dict[str, set[str]] = {}
        self._strangers: set[str] = set()

    def resolve(self) -> None:
        """Blocks. A name that cannot be looked up keeps its last addresses."""
        for host in self._hosts:
            with suppress(OSError, UnicodeError):
                found = set(socket.gethostbyname_ex(host)[2])
                self._resolved = self._resolved | {host: found}

    def admit(self, source: str) -> bool:
        address = source.rpartition(":")[0].strip("[]")
        is_pbx = any(address in addresses for addresses in self._resolved.values())
        if is_pbx or any(ip_address(address) in network for network in self._fixed):
            return True
        if address not in self._strangers and len(self._strangers) < _MOST_STRANGERS_LOGGED:
            self._strangers.add(address)
            log.warning("refused a call from %s. If that is the PBX, set sip.also_from", address)
        return False
