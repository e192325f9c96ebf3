"""Computer players for Codenames. They take views, keep no state and need no network."""

BETA_LANGUAGES = frozenset({"de"})  # Those that docs/computer-codenames.md measures below 60%.
