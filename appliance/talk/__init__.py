"""The plain values that pass between the dialogue and language: acts, lines, expectations."""
