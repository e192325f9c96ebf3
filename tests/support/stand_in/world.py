"""All that exists on the stand-in, and what people can do to it."""

from tests.support.stand_in import interactions, shapes
from tests.support.stand_in.channels import Channel, Server
from tests.support.stand_in.gateway import Gateway
from tests.support.stand_in.interactions import Interaction

_FIRST_SERVER = 720_720 * 400_000  # Divisible by any small number of shards.


class World:
    def __init__(self, answer_within):
        self.answer_within = answer_within
        self.servers = []
        self.channels = {}  # By id.
        self.interactions = {}  # By token.
        self.gateway = Gateway(self.servers)
        self.commands = []
        self.application = {}  # What its owner has set in the developer portal.
        self.refuses_user_installs = False  # Whatever it says of the application.
        self._dms = {}

    def add_server(self, *, has_bot=True):
        """Servers go to the shards in turn, starting with shard 0. The bot has long been there."""
        server = Server((_FIRST_SERVER + len(self.servers)) << 22, has_bot=has_bot)
        self.servers.append(server)
        if has_bot:
            self.gateway.dispatch(
                server, "GUILD_CREATE", shapes.server(server) | {"unavailable": False}
            )
        return server

    def add_bot(self, server, **details):
        server.has_bot = True
        self.gateway.dispatch(server, "GUILD_CREATE", shapes.server(server) | details)

    def group_dm(self, *members):
        channel = Channel(members=members)
        self.channels[channel.id] = channel
        return channel

    def add_channel(self, server=None, parent=None, *, private=False):
        """On a new server, unless one is given. With a parent, it is a thread."""
        channel = Channel(parent.server if parent else server or self.add_server(), parent)
        channel.private = private
        self.channels[channel.id] = channel
        channel.server.channels.append(channel)
        self._announce(channel, "CREATE")
        return channel

    def dm(self, user):
        if user not in self._dms:
            channel = self._dms[user] = Channel(recipient=user)
            self.channels[channel.id] = channel
        return self._dms[user]

    def deny(self, channel, permissions):
        """Take these permissions from the bot, and give back all others."""
        channel.denied = permissions
        self._announce(channel, "UPDATE")

    def archive(self, thread, *, locked=False):
        thread.archived, thread.locked = True, locked
        self._announce(thread, "UPDATE")

    def delete(self, channel, *, announced=True):
        channel.deleted = True
        if announced:
            self._announce(channel, "DELETE")

    def _announce(self, channel, change):
        event = f"{'THREAD' if channel.parent else 'CHANNEL'}_{change}"
        if not channel.hidden:
            self.gateway.dispatch(channel.server, event, shapes.channel(channel))

    def command(self, user, channel, name, /, **options):
        assert channel.installer in (None, user), "Only whoever has the app sees its commands."
        data = interactions.command_data(name, options)
        return self._interact(interactions.COMMAND, user, channel, data, None)

    def press(self, user, message, button):
        data = {"custom_id": button["custom_id"], "component_type": button["type"]}
        return self._interact(interactions.PRESS, user, message.channel, data, message)

    def submit(self, opener, /, **values):
        """Fill in the form that an interaction was answered with."""
        data = interactions.form_data(opener.form, values)
        return self._interact(interactions.FORM, opener.user, opener.channel, data, opener.message)

    def _interact(self, kind, user, channel, data, message):
        interaction = Interaction(kind, user, channel, data, message, self.answer_within)
        self.interactions[interaction.token] = interaction
        self.deliver(interaction)
        return interaction

    def deliver(self, interaction):
        data = shapes.interaction(interaction)
        self.gateway.dispatch(interaction.channel.server, "INTERACTION_CREATE", data)
