"""The encrypted database: the only place where patient data is at rest (R9)."""
