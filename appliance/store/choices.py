"""The manager's choices, as one document."""

from pydantic import TypeAdapter

from appliance.clinic.desk import Choices
from appliance.store.database import Database

_CHOICES = TypeAdapter(Choices)


async def read_choices(database: Database) -> Choices:
    rows = await database.select("SELECT body FROM choices")
    return _CHOICES.validate_json(rows[0][0]) if rows else Choices()


async def write_choices(database: Database, choices: Choices) -> None:
    await database.execute("REPLACE INTO choices VALUES (1, ?)", _CHOICES.dump_json(choices))
