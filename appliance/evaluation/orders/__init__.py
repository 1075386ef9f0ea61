"""Scenarios for calls to surgeries, by text and by telephone."""
