"""The missions in words, and their map in the lobby."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from discord import SelectOption

from cogs.codenames.names import PACKS
from cogs.codenames.options import CARDS
from cogs.codenames.types import CodenamesContext, PublicCodenames
from cogs.match.presenter import Preview
from cogs.ui.components import MatchIds, Menu
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, plain, small
from cogs.ui.message import Image
from games.codenames.board import Board
from games.codenames.missions import MISSIONS, to_play, unlocked
from games.codenames.refusals import Reason
from games.codenames.words import BASE
from games.refusal import Illegal
from matches.codenames.missions import best_scores
from matches.model.requests import Configure
from matches.services import Services
from render.codenames.mission_map import Progress, map_image

NAMES = {
    "harbour": N_("Harbour"),
    "market": N_("Market"),
    "beach": N_("Beach"),
    "station": N_("Station"),
    "orchard": N_("Orchard"),
    "castle": N_("Castle"),
    "circus": N_("Circus"),
    "library": N_("Library"),
    "bridge": N_("Bridge"),
    "museum": N_("Museum"),
    "cinema": N_("Cinema"),
    "theatre": N_("Theatre"),
    "observatory": N_("Observatory"),
    "jungle": N_("Jungle"),
    "airport": N_("Airport"),
    "desert": N_("Desert"),
    "glacier": N_("Glacier"),
    "ruins": N_("Ruins"),
    "cave": N_("Cave"),
    "volcano": N_("Volcano"),
}


def title(mission: str, _: Language) -> str:
    return f"{list(MISSIONS).index(mission) + 1}. {_(NAMES[mission])}"


def mistakes_left(board: Board, _: Language) -> str:
    """Say how many mistakes a mission still allows, unless that is as many as it has turns."""
    if board.mistakes_left == board.turns_left:
        return ""
    if not (count := board.mistakes_left):
        return _("a miss costs two turns")
    return _.plural("{count} mistake allowed", "{count} mistakes allowed", count)


def _terms(name: str, _: Language) -> str:
    turns, mistakes, cards, _after, pack = MISSIONS[name]
    terms = [
        _.plural("{count} turn", "{count} turns", turns),
        _.plural("{count} mistake allowed", "{count} mistakes allowed", mistakes),
        _(CARDS.values[cards]) + ("" if pack == BASE else f" ({_(PACKS[pack])})"),
    ]
    return " · ".join(terms)


def _line(name: str, best: Mapping[str, int], _: Language) -> str:
    score = [_("best score {score}", score=best[name])] if name in best else []
    return " · ".join([title(name, _), *score])


def _progress(public: PublicCodenames, services: Services) -> tuple[str, dict[str, int]]:
    """The mission that those who are seated would be dealt, and their best scores."""
    best = best_scores(services.database, public.table.people)
    return to_play(public.table.setup.options.get("mission"), best), best


def settled(public: PublicCodenames, services: Services) -> PublicCodenames:
    """Return a lobby with the mission in its options that those who are seated would be dealt."""
    setup = public.table.setup
    if setup.options.get("mode") != "missions":
        return public
    options = {**setup.options, "mission": _progress(public, services)[0]}
    return replace(public, table=replace(public.table, setup=replace(setup, options=options)))


def preview(
    public: PublicCodenames, ids: MatchIds, services: Services, _: Language
) -> Preview | None:
    """Show the map of those who are seated, and offer the missions that they have unlocked."""
    if public.table.setup.options.get("mode") != "missions":
        return None
    chosen, best = _progress(public, services)
    playable = unlocked(best)
    won = _("Missions won: {won} of {all}", won=len(best), all=len(MISSIONS))
    titles = tuple(title(name, _) for name in MISSIONS)
    progress = Progress(won, _("Best score"), titles, best, chosen)
    told = [won, *(_line(name, best, _) for name in playable)]
    image = Image(
        "missions.png", partial(map_image, progress), "; ".join(told), lines(*map(plain, told))
    )
    offered = [
        SelectOption(
            label=_line(m, best, _), value=m, description=_terms(m, _), default=m == chosen
        )
        for m in playable
    ]
    text = lines(
        _("Mission **{mission}**: {terms}", mission=title(chosen, _), terms=_terms(chosen, _)),
        small(_("Each group of people has its own map, wherever they play.")),
    )
    return Preview(image, text, [Menu(_("Choose a mission"), ids.this_turn("mission"), offered)])


async def choose(ctx: CodenamesContext) -> None:
    best = best_scores(ctx.services.database, (await ctx.match()).table.people)
    if ctx.choice not in unlocked(best):
        raise Illegal(Reason.MISSION_IS_LOCKED)
    await ctx.submit(Configure({"mission": ctx.choice}))
