"""SMART backend-services authentication."""

import asyncio
import uuid
from collections.abc import AsyncGenerator

import httpx
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from joserfc import jwk, jwt

from appliance.config.secrets import read_secret
from appliance.errors import UserError
from appliance.pms.context import Context
from appliance.pms.errors import Rejected
from appliance.pms.fhir.settings import FhirSettings, Smart

_ASSERTION_LIFE_S, _RENEW_EARLY_S = 240, 15


class BackendService(httpx.Auth):
    def __init__(self, settings: FhirSettings, smart: Smart, context: Context) -> None:
        self._smart, self._context, self._base = smart, context, httpx.URL(str(settings.url))
        self._token_url = settings.token_url and str(settings.token_url)
        self._algorithm, self._key = _signing_key(smart)
        self._token, self._good_until, self._renewing = "", 0.0, asyncio.Lock()

    async def async_auth_flow(
        self, request: httpx.Request
    ) -> AsyncGenerator[httpx.Request, httpx.Response]:
        for _ in range(2):  # A 401 had no effect, so even a write may be sent again.
            async with self._renewing:
                if not self._token_url:
                    base = str(self._base).rstrip("/")
                    reply = yield _like(request, "GET", f"{base}/.well-known/smart-configuration")
                    self._token_url = self._checked_url(await _field(reply, "token_endpoint"))
                if self._context.now().timestamp() >= self._good_until:
                    url = self._token_url
                    reply = yield _like(request, "POST", url, self._token_form(url))
                    self._token = await _field(reply, "access_token")
                    life_s = int(await _field(reply, "expires_in")) - _RENEW_EARLY_S
                    self._good_until = self._context.now().timestamp() + life_s
            request.headers["Authorization"] = f"Bearer {self._token}"
            if (yield request).status_code != httpx.codes.UNAUTHORIZED:
                return
            self._good_until = 0

    def _checked_url(self, found: str) -> str:
        url = httpx.URL(found)
        if (url.scheme, url.netloc) != (self._base.scheme, self._base.netloc):
            raise Rejected(f"tokens come from {url.host}. If that is right, set pms.token_url")
        return found

    def _token_form(self, url: str) -> dict[str, str]:
        smart, expires = self._smart, int(self._context.now().timestamp()) + _ASSERTION_LIFE_S
        claims = {"iss": smart.client_id, "sub": smart.client_id, "aud": url, "exp": expires}
        header = {"alg": self._algorithm, "kid": smart.key_id, "typ": "JWT"}
        return {
            "grant_type": "client_credentials",
            "scope": smart.scope,
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": jwt.encode(
                header, claims | {"jti": uuid.uuid4().hex}, self._key, [self._algorithm]
            ),
        }


def _like(
    request: httpx.Request, method: str, url: str, form: dict[str, str] | None = None
) -> httpx.Request:
    """httpx gives a request that is made while signing in none of the client's settings."""
    headers = {"Accept": "application/json", "User-Agent": request.headers["user-agent"]}
    return httpx.Request(method, url, data=form, headers=headers, extensions=request.extensions)


def _signing_key(smart: Smart) -> tuple[str, jwk.RSAKey | jwk.ECKey]:
    pem = read_secret(smart.key_file)
    try:
        key = load_pem_private_key(pem.encode(), None)
    except (ValueError, TypeError) as error:
        raise UserError(f"{smart.key_file} is not a PEM private key with no passphrase.") from error
    if isinstance(key, rsa.RSAPrivateKey):
        return "RS384", jwk.RSAKey.import_key(pem)
    if isinstance(key, ec.EllipticCurvePrivateKey) and isinstance(key.curve, ec.SECP384R1):
        return "ES384", jwk.ECKey.import_key(pem)
    raise UserError(f"{smart.key_file} must hold an RSA or a P-384 key.")


async def _field(reply: httpx.Response, name: str) -> str:
    await reply.aread()
    try:
        return str(reply.raise_for_status().json()[name])
    except (httpx.HTTPStatusError, ValueError, LookupError, TypeError) as error:
        raise Rejected(f"SMART sign-in gave HTTP {reply.status_code} and no {name}") from error
