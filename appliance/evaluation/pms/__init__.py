"""Trials of the PMS adapters: conformance, faults, speed and a day of calls."""
