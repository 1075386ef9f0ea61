"""`clinicline bench`: reply times at the caller's ear, over real SIP calls."""
