"""What the process counts about itself. No label names a player, a server or a card."""

from prometheus_client import Counter, Histogram

INTERACTIONS = Histogram(
    "keycard_interaction_seconds",
    "From an interaction's arrival until all that it caused is shown",
    ["kind"],
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10),
)
REFUSALS = Counter("keycard_refusals", "Requests that were refused", ["reason"])
DISCORD_FAILURES = Counter("keycard_discord_failures", "Answers, boards and DMs that failed")
