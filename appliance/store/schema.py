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
        # `calls` and `mentions` index the log, and are written in the same transactions.
        """CREATE TABLE calls (
            id TEXT PRIMARY KEY, at TEXT NOT NULL, caller TEXT, patients TEXT, outcome TEXT,
            reason TEXT, held INTEGER NOT NULL DEFAULT 0, erased INTEGER NOT NULL DEFAULT 0)""",
        "CREATE INDEX calls_by_time ON calls (at)",
        "CREATE INDEX calls_by_outcome ON calls (outcome, at)",
        "CREATE INDEX calls_to_expire ON calls (at) WHERE NOT erased AND NOT held",
        """CREATE TABLE mentions (
            term TEXT, at TEXT, call TEXT, PRIMARY KEY (term, at, call)) WITHOUT ROWID""",
        "CREATE INDEX mentions_by_call ON mentions (call)",
        "CREATE TABLE audio (id INTEGER PRIMARY KEY, call TEXT, at TEXT, pcm BLOB NOT NULL)",
        "CREATE INDEX audio_by_call ON audio (call, at)",
        # Without it, the newest entries could be removed unseen.
        "CREATE TABLE head (seq INTEGER NOT NULL, link BLOB NOT NULL)",
        "INSERT INTO head VALUES (0, x'')",
        """CREATE TABLE worklist (
            id INTEGER PRIMARY KEY, call TEXT NOT NULL, reason TEXT NOT NULL, at TEXT NOT NULL,
            item TEXT NOT NULL, done_at TEXT, claimed_by TEXT, notes TEXT NOT NULL DEFAULT '[]',
            changes INTEGER NOT NULL DEFAULT 0, UNIQUE (call, reason))""",
        "CREATE INDEX open_items ON worklist (id) WHERE done_at IS NULL",
        """CREATE TABLE writes (
            key TEXT PRIMARY KEY, begun REAL NOT NULL, intent BLOB, outcome TEXT)""",
        """CREATE TABLE tallies (
            day TEXT, kind TEXT, name TEXT, n INTEGER, PRIMARY KEY (day, kind, name))""",
        "CREATE TABLE unanswered (call TEXT PRIMARY KEY, at TEXT NOT NULL, question TEXT NOT NULL)",
        "CREATE INDEX unanswered_by_time ON unanswered (at)",
        "CREATE TABLE choices (id INTEGER PRIMARY KEY, body BLOB NOT NULL)",
        """CREATE TABLE users (
            name TEXT PRIMARY KEY COLLATE NOCASE, role TEXT NOT NULL, password TEXT, invite TEXT,
            invited_until REAL, failures INTEGER NOT NULL, locked_until REAL NOT NULL,
            id TEXT NOT NULL)""",
        """CREATE TABLE orders (
            id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT NOT NULL, state TEXT NOT NULL,
            wanted TEXT NOT NULL, approved_by TEXT, attempts INTEGER NOT NULL DEFAULT 0,
            due TEXT, call TEXT, result TEXT, opening TEXT, disclosed INTEGER,
            report_due TEXT, reports INTEGER NOT NULL DEFAULT 0)""",
        "CREATE INDEX orders_by_state ON orders (state, due)",
        "CREATE INDEX orders_by_call ON orders (call)",
        "CREATE INDEX orders_to_report ON orders (report_due) WHERE report_due IS NOT NULL",
        "CREATE INDEX unsettled_writes ON writes (begun) WHERE outcome IS NULL",
    ),
)
