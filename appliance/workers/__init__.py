"""Runs each model in its own process, so that neither the GIL nor a crash reaches the audio."""
