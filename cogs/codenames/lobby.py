"""What Codenames shows in its lobby: the seats, a mode for few people, and what is English."""

from discord import ButtonStyle

from cogs.codenames.names import EMOJI, name
from cogs.codenames.types import PublicCodenames
from cogs.match.seats import players_in
from cogs.ui.components import Button, MatchIds
from cogs.ui.language import Language
from cogs.ui.markup import lines
from games.codenames.board import Team
from games.codenames.cards import Kind
from games.codenames.deck import DESCRIPTIONS
from games.codenames.languages import is_lacking
from games.codenames.options import Options
from games.codenames.seating import SHARED, SIDES, Place, Role
from games.codenames.words import BASE, PACKS, pack_file


def seats(public: PublicCodenames, _: Language) -> str:
    options = Options.read(public.table.setup.options)

    def players(place: Place) -> str:
        return players_in(public.table, place, _)

    def line(team: Team, text: str) -> str:
        return _.labelled(f"{EMOJI[team.agent]} **{name(team, _)}**", text)

    if options.duet:
        return lines(*(line(side.team, players(side)) for side in SIDES))
    if options.trio:
        spymasters = (line(team, players(Place(team, Role.SPYMASTER))) for team in Team)
        return lines(*spymasters, _("Guessing for both: {players}", players=players(SHARED)))
    return lines(
        *(
            _(
                "{emoji} **{team}**\nSpymaster: {spymaster}\nOperatives: {operatives}",
                emoji=EMOJI[team.agent],
                team=name(team, _),
                spymaster=players(Place(team, Role.SPYMASTER)),
                operatives=players(Place(team, Role.OPERATIVE)),
            )
            for team in Team
        )
    )


def suggestion(public: PublicCodenames, ids: MatchIds, _: Language) -> tuple[str, Button] | None:
    """Suggest the mode that is made for this many people, if the chosen one is not."""
    options, people = Options.read(public.table.setup.options), len(public.table.people)
    if options.duet:
        return None
    if people == 2:
        text = _("💡 Two are enough to play **Duet** together.")
        return text, Button(_("Play Duet"), ids.this_turn("duet"), ButtonStyle.success)
    if people == 3 and not options.trio:
        text = _("💡 Three can play **Trio**: two spymasters, and one who guesses for both.")
        return text, Button(_("Play Trio"), ids.this_turn("mode", "trio"), ButtonStyle.success)
    if people > 3 and options.trio:
        text = _("💡 Four or more are enough for two teams.")
        return text, Button(_("Play in teams"), ids.this_turn("mode", "teams"), ButtonStyle.success)
    return None


def in_english(public: PublicCodenames, _: Language) -> list[str]:
    """Say which of this game's cards are English, because its language has none of its own."""
    options, notes = Options.read(public.table.setup.choices), []
    packs = [pack for pack in options.packs or [BASE] if pack in PACKS]
    lacking = (is_lacking(pack_file(pack), options.language) for pack in packs)
    if options.cards is not Kind.PICTURES and any(lacking):
        notes.append(_("ℹ️ This language has no such word list yet, so the words are English."))
    if options.cards is not Kind.WORDS and is_lacking(DESCRIPTIONS, options.language):
        notes.append(_("ℹ️ In this language, the pictures are still described in English."))
    return notes
