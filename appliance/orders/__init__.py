"""Prescription orders outside a call: the care plan, and the report of its result."""
