"""Cliniko API v1."""
