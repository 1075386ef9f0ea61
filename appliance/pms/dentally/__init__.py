"""Dentally API v1."""
