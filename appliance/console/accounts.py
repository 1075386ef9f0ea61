"""Named logins. There is no default password: each person sets their own, from a one-time link."""

import asyncio
import hashlib
import re
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum, auto

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from appliance.errors import UserError
from appliance.store.database import Database

SHORTEST_PASSWORD, LONGEST_PASSWORD = 12, 200
TRIES_BEFORE_LOCK, LOCKED_S, INVITED_S = 5, 15 * 60, 24 * 3600
_HASHER = PasswordHasher(parallelism=1)


class Role(StrEnum):
    RECEPTION = auto()
    MANAGER = auto()
    SUPPORT = auto()  # Sees no patient data.


@dataclass(frozen=True)
class User:
    name: str
    role: Role
    password: str | None  # Its hash. A session ends when this or the role changes.
    id: str  # New at each reset.


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database, self._hashing = database, asyncio.Lock()

    async def invite(self, name: str, role: Role) -> str:
        """Adds the user, or resets them. Returns the link's token."""
        if not re.fullmatch(r"[\w.@-][\w .@'-]{0,59}", name):
            raise UserError("A login's name is up to 60 letters, digits, spaces and . @ - '")
        token, replace = (
            secrets.token_urlsafe(32),
            "REPLACE INTO users VALUES (?, ?, NULL, ?, ?, 0, 0, ?)",
        )
        await self._database.execute(
            replace, name, role.value, _digest(token), time.time() + INVITED_S, secrets.token_hex(8)
        )
        return token

    async def remove(self, name: str) -> bool:
        return bool(await self._database.execute("DELETE FROM users WHERE name = ?", name))

    async def everyone(self) -> list[User]:
        return await self._select("TRUE ORDER BY name")

    async def get(self, name: str) -> User | None:
        return next(iter(await self._select("name = ?", name)), None)

    async def invited(self, token: str) -> User | None:
        found = await self._select("invite = ? AND invited_until > ?", _digest(token), time.time())
        return next(iter(found), None)

    async def accept(self, token: str, password: str) -> User | None:
        if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
            raise UserError(
                f"A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters."
            )
        if user := await self.invited(token):
            async with self._hashing:
                hashed = await asyncio.to_thread(_HASHER.hash, password)
            update = "UPDATE users SET password = ?, invite = NULL WHERE invite = ?"
            if await self._database.execute(update, hashed, _digest(token)):
                return await self.get(user.name)
        return None

    async def sign_in(self, name: str, password: str) -> User | None:
        """A wrong name, a wrong password and a lock all look the same, and take as long."""
        async with self._hashing:
            user = next(
                iter(await self._select("name = ? AND locked_until < ?", name, time.time())), None
            )
            if user is None or user.password is None:
                await asyncio.to_thread(_HASHER.hash, password)
                return None
            with suppress(VerificationError):
                await asyncio.to_thread(_HASHER.verify, user.password, password)
                await self._database.execute("UPDATE users SET failures = 0 WHERE name = ?", name)
                return user
            await self._database.execute(
                "UPDATE users SET failures = (failures + 1) % ?1,"
                " locked_until = iif(failures + 1 = ?1, ?2, 0) WHERE name = ?3",
                *(TRIES_BEFORE_LOCK, time.time() + LOCKED_S, name),
            )
            return None

    async def _select(self, where: str, *values: object) -> list[User]:
        query = f"SELECT name, role, password, id FROM users WHERE {where}"
        return [
            User(n, Role(role), *rest)
            for n, role, *rest in await self._database.select(query, *values)
        ]
