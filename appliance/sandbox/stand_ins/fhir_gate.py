"""How the FHIR stand-in signs a client in: by bearer token, by password, or by SMART."""

import base64
import uuid
from collections.abc import Callable
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import httpx
from joserfc import jwk, jwt

from appliance.sandbox.stand_ins.ledger import SECRET, Refused, secret_in

_TOKEN_LIFE_S = 300


@cache
def _key_for(way: str) -> jwk.RSAKey | jwk.ECKey:
    return jwk.RSAKey.generate_key(2048) if way == "RS384" else jwk.ECKey.generate_key("P-384")


class Gate:
    def __init__(self, way: str, now: Callable[[], datetime]) -> None:
        """`way` is bearer, basic, RS384 or ES384."""
        self._way, self._now = way, now
        basic = base64.b64encode(f"box:{SECRET}".encode()).decode()
        fixed = {"bearer": f"Bearer {SECRET}", "basic": f"Basic {basic}"}
        self.good_until = {fixed[way]: float("inf")} if way in fixed else {}
        self._used: set[str] = set()
        self._key = _key_for(way)

    def settings(self, folder: Path) -> dict[str, Any]:
        if self._way == "bearer":
            return {"token_file": secret_in(folder)}
        if self._way == "basic":
            return {"username": "box", "password_file": secret_in(folder)}
        key_file = secret_in(folder, self._key.as_pem(private=True).decode())
        return {"smart": {"client_id": "box", "key_id": "one", "key_file": key_file}}

    def admit(self, request: httpx.Request) -> None:
        now = self._now().timestamp()
        if request.url.path.endswith("smart-configuration"):
            url = str(request.url.copy_with(path="/token"))
            raise Refused(httpx.Response(200, json={"token_endpoint": url}))
        if request.url.path == "/token":
            raise Refused(self._issue(request, now))
        if self.good_until.get(request.headers.get("authorization"), 0) <= now:
            raise Refused(httpx.Response(401))

    def _issue(self, request: httpx.Request, now: float) -> httpx.Response:
        form = dict(parse_qsl(request.content.decode()))
        signed = jwt.decode(form["client_assertion"], self._key, [self._way])
        claims, token = signed.claims, uuid.uuid4().hex
        is_ours = [claims[name] for name in ("iss", "sub", "aud")] == [
            "box",
            "box",
            str(request.url),
        ]
        is_fresh = now < claims["exp"] <= now + 300 and claims["jti"] not in self._used
        is_asked = form["grant_type"] == "client_credentials" and signed.header["kid"] == "one"
        if not (is_ours and is_fresh and is_asked and form["scope"]):
            return httpx.Response(400, json={"error": "invalid_client"})
        self._used.add(claims["jti"])
        self.good_until[f"Bearer {token}"] = now + _TOKEN_LIFE_S
        return httpx.Response(200, json={"access_token": token, "expires_in": _TOKEN_LIFE_S})
