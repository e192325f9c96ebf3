"""What players can do in every game, whether by command or by button."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from discord import ButtonStyle

from cogs.shared import seating
from cogs.shared.board import chosen_options
from cogs.shared.controls import Button, Row
from cogs.shared.game_visit import GameVisit, Handler
from cogs.shared.markup import lines, mention, small
from cogs.shared.options import TIMER
from cogs.shared.post import TEXT_LIMIT, Post
from games.refusal import Illegal, Refusal
from matches import hosting, requests
from matches.match import Match
from matches.refusals import Reason
from matches.seats import kept_for
from matches.table import Phase, Setup


async def start(visit: GameVisit, **chosen: str | int | None) -> None:
    """Open a lobby with these options, and the server's for the rest."""
    setup = Setup((await visit.server_language()).code)
    preferred = await visit.services.preferences.of(visit.server)
    names = [option.name for option in (*visit.presenter.options, TIMER)]
    values = {name: preferred[name] for name in names if name in preferred}
    values |= {name: str(value) for name, value in chosen.items() if value is not None}
    setup = hosting.configured(visit.presenter.rules, setup, values)
    await visit.submit(requests.Open(visit.server, (await visit.target()).channel, setup))


async def rules(visit: GameVisit) -> None:
    """Of the variant that this channel is playing, if any."""
    match = None
    with suppress(Refusal):
        match = await visit.services.store.open_in(visit.interaction.channel_id or 0)
    await visit.tell(
        visit.presenter.lesson(match.table.setup.options if match else {}, visit.language)
    )


async def secret(visit: GameVisit) -> None:
    match = await visit.match()
    match.seat_of(visit.actor.id)
    match.require(Phase.PLAYING)
    if (own := match.secret(visit.actor.id)) is None:
        raise Illegal(Reason.NO_SECRET)
    controls = visit.presenter.controls(match.scene())
    await visit.tell(visit.presenter.secret(own, controls, visit.language))
    if visit.control is None:  # The command sends it by DM again, too.
        await visit.stage.write_again(match, visit.actor.id)


async def board_as_text(visit: GameVisit) -> None:
    presenter, _ = visit.presenter, visit.language
    scene = (await visit.match()).scene()
    if scene.view is None:
        await visit.tell(Post(presenter.seats(scene, _)))
        return
    parts = presenter.board(scene, presenter.controls(scene), _)
    prompt = parts.prompt if scene.running else _("The game is paused.")
    await visit.tell(Post(lines(parts.image.text, prompt, parts.status)[:TEXT_LIMIT]))


async def stop(visit: GameVisit) -> None:
    """Ask first, if this would end a game that is under way."""
    after = await visit.services.gate.rehearse(await visit.target(), visit.actor, requests.Stop())
    _, controls = visit.language, visit.presenter.controls(after.scene())
    if after.state is None:
        await visit.submit(requests.Stop())
    elif after.table.phase is Phase.ENDED:
        question = _("Stop the game for everyone? It cannot be continued.")
        await _confirm(visit, question, Button(_("Stop the game"), controls.always("stop-now")))
    else:
        question = _("Ask the others to stop? The game ends if a second player agrees.")
        await _confirm(visit, question, Button(_("Ask to stop"), controls.always("stop-now")))


async def _leave(visit: GameVisit) -> None:
    match, _ = await visit.match(), visit.language
    match.seat_of(visit.actor.id)
    if match.state is None:
        await visit.submit(requests.Leave())
        return
    control = visit.presenter.controls(match.scene()).always("leave-now")
    await _confirm(visit, _("Give up your seat?"), Button(_("Leave the game"), control))


async def _confirm(visit: GameVisit, question: str, yes: Button) -> None:
    _ = visit.language
    no = Button(_("Keep playing"), yes.control._replace(action="never-mind"))
    await visit.turn_to(Post(question, rows=[[replace(yes, style=ButtonStyle.danger), no]]))


async def _never_mind(visit: GameVisit) -> None:
    _ = visit.language
    await visit.turn_to(Post(_("Nothing has changed.")))


async def _more(visit: GameVisit) -> None:
    presenter, _ = visit.presenter, visit.language
    match = await visit.match()
    scene = match.scene()
    table, controls = scene.table, presenter.controls(scene)
    seats, play = [], []
    if table.seat(visit.actor.id):
        seats.append(Button(_("Leave"), controls.always("leave")))
    elif kept_for(match, visit.actor.id):
        seats.append(Button(_("Take my seat back"), controls.always("join"), ButtonStyle.primary))
    elif presenter.joins_late or table.phase is Phase.LOBBY:
        seats.append(Button(_("Join"), controls.always("join"), ButtonStyle.primary))
    seats.append(Button(_("Replace a player"), controls.always("replace")))
    info = [Button(_("Rules"), controls.always("rules"))]
    if table.phase is Phase.PLAYING:
        info.append(Button(_("Board as text"), controls.always("text")))
        info += presenter.board(scene, controls, _).aids[1:]
        if table.paused:
            play.append(Button(_("Resume"), controls.always("resume")))
        else:
            play.append(Button(_("Pause"), controls.always("pause")))
    play.append(Button(_("Stop"), controls.always("stop"), ButtonStyle.danger))
    text = lines(presenter.seats(scene, _), small(_("Host: {host}", host=mention(table.host))))
    await visit.tell(Post(text, rows=[info, seats, play]))


async def options_panel(visit: GameVisit, match: Match) -> Post:
    controls, _ = visit.presenter.controls(match.scene()), visit.language
    rows: list[Row] = [
        [option.menu(controls.now("choose", option.name), value, _)]
        for option, value in chosen_options(visit.presenter, match.table.setup)
    ]
    if pack_menus := visit.presenter.pack_menus:
        rows += pack_menus(match.scene(), await visit.services.packs.of(visit.server), controls, _)
    return Post(_("**Options for this game**"), rows=rows)


async def _options(visit: GameVisit) -> None:
    match = await visit.match()
    hosting.require_host_in_lobby(match, visit.actor)
    await visit.tell(await options_panel(visit, match))


async def _choose(visit: GameVisit) -> None:
    match = await visit.commit(requests.Configure({visit.argument: visit.choice}))
    await visit.show(match, privately=await options_panel(visit, match))


async def _rematch(visit: GameVisit) -> None:
    gate = visit.services.gate
    await visit.show(await gate.rematch(await visit.target(), visit.actor, visit.interaction.id))


def submitting(request: requests.AnyRequest) -> Handler:
    return lambda visit: visit.submit(request)


PRESSES: Mapping[str, Handler] = {
    "join": submitting(requests.Join()),
    "leave": _leave,
    "leave-now": submitting(requests.Leave()),
    "fill": submitting(requests.Fill()),
    "begin": submitting(requests.Begin()),
    "shuffle": submitting(requests.Shuffle()),
    "pause": submitting(requests.Pause()),
    "resume": submitting(requests.Resume()),
    "here": submitting(requests.Answer()),
    "stop": stop,
    "stop-now": submitting(requests.Stop()),
    "never-mind": _never_mind,
    "options": _options,
    "choose": _choose,
    "rematch": _rematch,
    "more": _more,
    "rules": rules,
    "text": board_as_text,
    "secret": secret,
    **seating.PRESSES,
}
