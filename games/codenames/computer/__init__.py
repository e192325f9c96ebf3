"""Computer players for Codenames. They take views, keep no state and need no network."""

# Until a language is measured clearly above 60%. See docs/computer-codenames.md.
BETA_LANGUAGES = frozenset({"de"})
