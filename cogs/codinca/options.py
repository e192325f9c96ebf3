"""What a host can choose for a game of Codinca."""

from cogs.ui.language import N_, T_
from cogs.ui.options import Option

DISTANCES = Option(
    "distances",
    N_("Distances"),
    T_("Whether Codinca players are shown how near each of their keys is"),
    {"on": N_("shown"), "off": N_("off")},
)
