"""Ordering repeat prescriptions: `(state, event) → (state, effects)`, in five nodes."""
