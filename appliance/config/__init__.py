"""The one TOML file that configures a box."""
