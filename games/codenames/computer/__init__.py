"""Computer players for Codenames. They take views, keep no state and need no network."""

# The languages that docs/computer-codenames.md measures below 60%.
BETA_LANGUAGES: frozenset[str] = frozenset()
