"""The world as Discord's JSON."""

from tests.support.stand_in.channels import EXTERNAL_APPS, GRANTED

BOT = 42
_LONG_AGO = "2024-01-01T00:00:00+00:00"


def user(number):
    name = "Keycard" if number == BOT else f"player{number}"
    return {
        "id": str(number),
        "username": name,
        "discriminator": "0",
        "avatar": None,
        "bot": number == BOT,
    }


def member(number):
    return {"user": user(number), "roles": [], "joined_at": _LONG_AGO, "flags": 0}


def application():
    return {
        "id": str(BOT),
        "name": "Keycard",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": 0,
    }


def channel(it):
    if it.recipient:
        return {"id": str(it.id), "type": 1, "recipients": [user(it.recipient)]}
    if it.members:
        others = [user(member) for member in it.members[1:]]
        if len(others) == 1:
            return {"id": str(it.id), "type": 1, "recipients": others}
        return {"id": str(it.id), "type": 3, "recipients": others, "name": None, "owner_id": "1"}
    common = {"id": str(it.id), "guild_id": str(it.server.id), "name": "games"}
    if not it.parent:
        overwrite = {"id": str(BOT), "type": 1, "allow": "0", "deny": str(it.denied)}
        return common | {"type": 0, "position": 0, "permission_overwrites": [overwrite]}
    return common | {
        "type": 12 if it.private else 11,
        "parent_id": str(it.parent.id),
        "owner_id": "1",
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": it.archived,
            "locked": it.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": _LONG_AGO,
        },
    }


def server(it):
    everyone = {"id": str(it.id), "name": "@everyone", "permissions": str(GRANTED)}
    visible = [each for each in it.channels if not (each.deleted or each.archived or each.hidden)]
    return {
        "id": str(it.id),
        "name": "Game night",
        "owner_id": "1",
        "member_count": 50,
        "roles": [everyone],
        "members": [member(BOT)],
        "channels": [channel(each) for each in visible if not each.parent],
        "threads": [channel(each) for each in visible if each.parent],
    }


def message(it):
    return {
        "id": str(it.id),
        "channel_id": str(it.channel.id),
        "author": user(BOT),
        "type": 0,
        "content": it.content,
        "components": it.components,
        "attachments": [],  # The files of a gallery are not listed.
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
        "flags": it.flags,
    }


def interaction(it):
    place = it.channel
    data = {
        "id": str(it.id),
        "application_id": str(BOT),
        "type": it.kind,
        "data": it.data,
        "token": it.token,
        "version": 1,
        "channel_id": str(place.id),
        "channel": channel(place),
        "locale": "en-US",
        "app_permissions": str(place.permissions),
        "attachment_size_limit": 10 << 20,
    }
    if it.message:
        data["message"] = message(it.message)
    owners = {"0": str(place.server.id if place.server else 0)}
    data["authorizing_integration_owners"] = (
        {"1": str(place.installer)} if place.installer else owners
    )
    if not place.server:
        return data | {"context": 2 if place.members else 1, "user": user(it.user)}
    rights = GRANTED | (EXTERNAL_APPS if place.server.external_apps else 0)
    return data | {
        "context": 0,
        "guild_id": str(place.server.id),
        "guild_locale": "en-US",
        "member": member(it.user) | {"permissions": str(rights)},
    }
