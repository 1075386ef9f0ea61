"""The commands. `main` declares them, and imports the code behind each only when it runs."""
