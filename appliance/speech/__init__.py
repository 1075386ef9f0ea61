"""Hearing and speaking. Each model's library is imported only in its worker process."""
