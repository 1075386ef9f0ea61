"""Words to acts, and lines to words. Pure; the language itself is data, in `packs/`."""
