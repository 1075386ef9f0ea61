"""Stand-ins for practice systems, with each one's limits, paging, errors and bad habits."""
