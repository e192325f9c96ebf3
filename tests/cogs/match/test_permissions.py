"""What each of Discord's permissions lets a member do, by command, by menu and by form."""

import discord
import pytest

from tests.support import simulation


def member_with(night, permission):
    role = night.server.create_role("role", permissions=discord.Permissions(**{permission: True}))
    return night.server.add_member(night.env.create_user("mole"), roles=[role])


@pytest.mark.parametrize("permission", ["manage_messages", "manage_guild", "administrator"])
async def test_one_of_these_permissions_alone_makes_a_moderator(night, permission):
    await night.deal_codinca()
    await night.slash(member_with(night, permission), "codinca pause")
    assert (await night.match()).table.paused


@pytest.mark.parametrize("permission", ["manage_channels", "manage_threads", "kick_members"])
async def test_no_other_permission_does(night, permission):
    await night.deal_codinca()
    attempt = night.slash(member_with(night, permission), "codinca pause")
    assert "You are not playing" in await night.refused(attempt)


@pytest.mark.parametrize("command", ["keycard settings", "keycard pack list"])
@pytest.mark.parametrize(
    ("permission", "allowed"),
    [("manage_guild", True), ("administrator", True), ("manage_messages", False)],
)
async def test_settings_and_packs_take_manage_server(night, command, permission, allowed):
    answer = await night.slash(member_with(night, permission), command)
    assert ("need the Manage Server permission" not in answer.text) is allowed


async def test_a_pack_form_is_refused_once_its_opener_is_no_longer_a_manager(night):
    manager = member_with(night, "manage_guild")
    form = await manager.slash(night.channel, "keycard pack add", name="gems")
    simulation.strip_roles(night.env, night.server, manager)
    answer = night.answer(await manager.submit_modal(form, {"words": "ruby, jade"}))
    assert "Manage Server" in answer.text
    assert "gems" not in (await night.slash(night.moderator, "keycard pack list")).text


async def test_so_is_a_menu_of_the_settings(night):
    manager = member_with(night, "manage_guild")
    panel = await night.slash(manager, "keycard settings")
    simulation.strip_roles(night.env, night.server, manager)
    answer = await night.choose(manager, panel, "Clues", "Clues: relaxed (names and titles too)")
    assert "Manage Server" in answer.text
    assert await night.env.bot.services.preferences.of(night.server.id, "codenames") == {}
