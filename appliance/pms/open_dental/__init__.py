"""The Open Dental REST API v1."""
