"""The staff console: pages served from the box, by a process of their own."""
