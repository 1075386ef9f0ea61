"""The conversation, as `step(setting, state, event, now) -> (state, effects)`.

It has no I/O, clock, model or English, and it never changes the state that it is given.
"""
