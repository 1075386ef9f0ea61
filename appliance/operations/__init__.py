"""Running a box: health, diagnostics, keys, backups and support."""
