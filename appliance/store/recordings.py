"""Call audio, where the clinic has turned it on. It exists only inside the database."""

from datetime import datetime
from typing import TYPE_CHECKING

from appliance.store.database import Database, stamp

if TYPE_CHECKING:  # Most commands open the store, and few need numpy.
    from appliance.audio import Pcm


class Recordings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, call: str, at: datetime, heard: "Pcm", played: "Pcm") -> None:
        import numpy as np

        pcm = np.column_stack([heard, played]).astype("<i2").tobytes()
        insert = "INSERT INTO audio (call, at, pcm) VALUES (?, ?, ?)"
        await self._database.execute(insert, call, stamp(at), pcm)

    async def of(self, call: str) -> "Pcm":
        """One row for the far end, and one for the agent."""
        import numpy as np

        rows = await self._database.select("SELECT pcm FROM audio WHERE call = ? ORDER BY id", call)
        return np.frombuffer(b"".join(pcm for (pcm,) in rows), "<i2").reshape(-1, 2).T
