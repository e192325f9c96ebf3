"""Computer players for Codenames. They take views, keep no state and need no network."""

# The lobby warns of their word cards. A language stays here until the operative's top pick for
# people's clues is right clearly more than 60% of the time. See docs/computer-codenames.md.
BETA_LANGUAGES = frozenset({"de"})
