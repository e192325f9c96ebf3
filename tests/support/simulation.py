"""Every use of simcord's private parts."""

from contextlib import contextmanager

import simcord.interactions
from simcord import ChannelHandle, Env
from simcord.actors import _component_interaction


def hurry(monkeypatch):
    """Look for the end of the bot's work every millisecond rather than every fifty."""
    monkeypatch.setitem(Env._settle_internal.__kwdefaults__, "idle", 0.001)


def use_locales(monkeypatch, locales):
    """`locales` maps the ids of users and of servers to theirs, and may be filled later."""
    original = simcord.interactions.base_payload

    def localised(backend, **details):
        record, payload = original(backend, **details)
        payload["locale"] = locales.get(details["user_id"], "en-US")
        if details["guild_id"]:
            payload["guild_locale"] = locales.get(details["guild_id"], "en-US")
        return record, payload

    monkeypatch.setattr(simcord.interactions, "base_payload", localised)


def use_places(monkeypatch, places):
    """simcord knows only servers with the bot, and its DMs. `places` disguises channels, by id.

    Each is a `group dm` or a `server without the bot`, and may be filled in later.
    """
    original = simcord.interactions.base_payload

    def disguised(backend, **details):
        record, payload = original(backend, **details)
        if kind := places.get(details["channel_id"]):
            payload["authorizing_integration_owners"] = {"1": str(details["user_id"])}
        if kind == "group dm":
            del payload["guild_id"], payload["guild_locale"]
            channel = {"id": payload["channel_id"], "type": 3, "owner_id": "1", "name": None}
            payload |= {"context": 2, "user": payload.pop("member")["user"], "channel": channel}
        elif kind:
            member = payload["member"]
            member["permissions"] = str(int(member["permissions"]) | 1 << 50)  # Use External Apps.
            payload["guild_id"] = str(details["guild_id"] + 1)
        return record, payload

    monkeypatch.setattr(simcord.interactions, "base_payload", disguised)


@contextmanager
def held_back(env):
    """Interactions made inside reach the bot together at the end. Yields them, to be repeated."""
    emit, held = env.backend.emit, []
    env.backend.emit = lambda *event: held.append(event)
    try:
        yield held
    finally:
        del env.backend.emit
    for event in held:
        emit(*event)


async def press_by_id(actor, message, custom_id):
    """A press on a button that the message no longer shows, as from a phone that lags behind."""
    stored = actor._env.backend.get_message(message.channel.id, message.id)
    return await _component_interaction(
        actor, stored, {"custom_id": custom_id, "component_type": 2}
    )


async def choose_by_id(actor, message, menu, chosen):
    """The same for a menu. `chosen` are values, or people."""
    stored = actor._env.backend.get_message(message.channel.id, message.id)
    values = [str(getattr(value, "id", value)) for value in chosen]
    data = {"custom_id": menu["custom_id"], "component_type": menu["type"], "values": values}
    return await _component_interaction(actor, stored, data)


def components(env, message):
    return env.backend.get_message(message.channel.id, message.id).components


def file_bytes(env, attachment):
    return env.backend.cdn.get(attachment.url)


def unanswered(env):
    return [record for record in env.backend.interactions.values() if not record.responded]


def registered_commands(env):
    return next(r.json for r in reversed(env.http_requests) if r.method == "PUT")


def create_thread(env, guild, channel, owner):
    return ChannelHandle(env, guild, env.backend.create_thread(channel.id, "side game", owner.id))


def delete_message(env, message):
    env.backend.delete_message(message.channel.id, message.id)


def make_private(env, message):
    env.backend.get_message(message.channel.id, message.id).flags |= 64


def delete_channel(env, channel):
    env.backend.delete_channel(channel.id)


def clear_faults(env):
    env.backend.faults.clear()


def record_requests_in(env, log):
    log.extend(env.backend.http_requests)
    env.backend.http_requests = log


def forget_interaction(env, result):
    """For one that Discord itself made unanswerable."""
    del env.backend.interactions[result._interaction.id]


def strip_bot_roles(env, guild):
    """The simulated bot starts with every permission."""
    env.backend.edit_member(guild.id, env.backend.bot_user.id, {"role_ids": []})


def strip_roles(env, guild, member):
    env.backend.edit_member(guild.id, member.id, {"role_ids": []})


def remove_server(env, guild):
    env.backend.remove_guild(guild.id)
