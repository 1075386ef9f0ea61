"""Values and rules of a clinic. Pure: no I/O, clock or language."""
