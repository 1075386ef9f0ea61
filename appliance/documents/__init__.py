"""Answers questions in the clinic's own words, from its own documents."""
