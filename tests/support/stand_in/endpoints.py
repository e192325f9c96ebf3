"""What each route of the REST API does."""

from tests.support.stand_in import errors, shapes, validation
from tests.support.stand_in.errors import Rejected
from tests.support.stand_in.messages import Draft, snowflake

ENTRY_POINT = 4  # The type of the command that starts an application's activity.

ROUTES = {
    "GET users/@me": "me",
    "GET oauth2/applications/@me": "application",
    "GET gateway/bot": "gateway",
    "GET applications/{application}/commands": "list_commands",
    "PUT applications/{application}/commands": "set_commands",
    "POST users/@me/channels": "open_dm",
    "GET channels/{channel}": "get_channel",
    "POST channels/{channel}/messages": "send",
    "PATCH channels/{channel}/messages/{message}": "edit",
    "DELETE channels/{channel}/messages/{message}": "remove",
    "POST interactions/{interaction}/{token}/callback": "answer",
    "POST webhooks/{application}/{token}": "follow_up",
    "PATCH webhooks/{application}/{token}/messages/{message}": "edit_by_token",
    "DELETE webhooks/{application}/{token}/messages/{message}": "remove_by_token",
}


class Endpoints:
    def __init__(self, world, shards):
        self._world = world
        self._shards = shards

    def me(self, request, call, draft):
        return shapes.user(shapes.BOT)

    def application(self, request, call, draft):
        return shapes.application() | self._world.application

    def gateway(self, request, call, draft):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 1}
        url = f"ws://{request.host}/{call.process}/gateway"
        return {"url": url, "shards": self._shards, "session_start_limit": limit}

    def list_commands(self, request, call, draft):
        return self._world.commands

    def set_commands(self, request, call, draft):
        validation.require_none(validation.commands(draft.body))
        allowed = self._world.application.get("integration_types_config", {"0": {}, "1": {}})
        if self._world.refuses_user_installs or "1" not in allowed:
            validation.require_none(
                (f"{number}.integration_types", "APPLICATION_COMMAND_INVALID_INTEGRATION_TYPE")
                for number, command in enumerate(draft.body)
                if 1 in (command.get("integration_types") or ())
            )
        kept = {command["name"] for command in draft.body}
        if any(c["type"] == ENTRY_POINT and c["name"] not in kept for c in self._world.commands):
            raise Rejected(errors.ENTRY_POINT_LEFT_OUT)
        owner = {"application_id": str(shapes.BOT)}
        self._world.commands = [
            command | owner | {"id": str(snowflake())} for command in draft.body
        ]
        return self._world.commands

    def open_dm(self, request, call, draft):
        return shapes.channel(self._world.dm(int(draft.body["recipient_id"])))

    def get_channel(self, request, call, draft):
        call.channel.require_access()
        return shapes.channel(call.channel)

    def send(self, request, call, draft):
        call.channel.require_access(to_send=True)
        return shapes.message(call.channel.post(draft))

    def edit(self, request, call, draft):
        call.channel.require_access()
        return shapes.message(call.channel.edit(int(request.match_info["message"]), draft))

    def remove(self, request, call, draft):
        call.channel.require_access()
        call.channel.remove(int(request.match_info["message"]))

    def answer(self, request, call, draft):
        interaction, kind = call.interaction, draft.body["type"]
        interaction.respond(kind, Draft(draft.body.get("data") or {}, draft.files))
        about, resource = {"id": str(interaction.id), "type": interaction.kind}, {"type": kind}
        if message := interaction.original:
            about["response_message_id"] = str(message.id)
            about["response_message_ephemeral"] = message.private
            if message.written_at >= interaction.sent_at:  # A deferred press has written nothing.
                resource["message"] = shapes.message(message)
        return {"interaction": about, "resource": resource}

    def follow_up(self, request, call, draft):
        call.interaction.require_live_token()
        return shapes.message(call.interaction.follow_up(draft))

    def edit_by_token(self, request, call, draft):
        call.interaction.require_live_token()
        message = call.interaction.own(request.match_info["message"])
        return shapes.message(call.channel.edit(message, draft))

    def remove_by_token(self, request, call, draft):
        call.interaction.require_live_token()
        call.channel.remove(call.interaction.own(request.match_info["message"]))
