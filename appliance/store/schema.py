"""The schema, as migrations. `user_version` counts those applied; never edit a released one."""

MIGRATIONS = (
    (
        # A link holds only a salted digest, so erasing a payload leaves the chain whole.
        """CREATE TABLE evidence (
            seq INTEGER PRIMARY KEY, call TEXT NOT NULL, at TEXT NOT NULL, kind TEXT NOT NULL,
            digest BLOB NOT NULL, link BLOB NOT NULL)""",
        "CREATE INDEX evidence_by_call ON evidence (call)",
        """CREATE TABLE payloads (
            seq INTEGER PRIMARY KEY, salt BLOB NOT NULL, body TEXT NOT NULL)""",
        # Without it, the newest entries could be removed unseen.
        "CREATE TABLE head (seq INTEGER NOT NULL, link BLOB NOT NULL)",
        "INSERT INTO head VALUES (0, x'')",
        """CREATE TABLE worklist (
            id INTEGER PRIMARY KEY, call TEXT NOT NULL, reason TEXT NOT NULL, at TEXT NOT NULL,
            item TEXT NOT NULL, done_at TEXT, UNIQUE (call, reason))""",
        """CREATE TABLE writes (
            key TEXT PRIMARY KEY, begun REAL NOT NULL, intent BLOB, outcome TEXT)""",
        "CREATE INDEX unsettled_writes ON writes (begun) WHERE outcome IS NULL",
    ),
)
