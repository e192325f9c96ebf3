"""An interaction with a server's packs."""

import discord

from cogs.codenames.names import PACKS
from cogs.codenames.packs import choosing
from cogs.codenames.packs.refusals import Reason
from cogs.delivery.delivery import Delivery
from cogs.interactions.context import Context
from cogs.interactions.refusals import Wording
from cogs.ui.components import CustomId
from games.codenames.options import pack_names
from games.codenames.rules import Codenames
from games.refusal import Malformed
from matches.codenames.packs import Packs
from matches.codenames.refusals import Reason as StorageReason
from matches.concurrency import Locks
from matches.services import Services

NAME = "pack"

_changing = Locks()  # By server.


def pack_id(action: str, pack: str, number: int = 0, page: int | None = None) -> CustomId:
    """Make the id of a button about a pack. The `number` is an upload's, or a card's."""
    return CustomId(NAME, number, page, action, pack)


class PackContext(Context):
    """A command, press or form of `/keycard pack`."""

    def __init__(
        self,
        interaction: discord.Interaction,
        services: Services,
        delivery: Delivery,
        wording: Wording,
        custom_id: CustomId | None = None,
    ) -> None:
        super().__init__(interaction, services, wording, custom_id)
        self.packs = Packs(services.database)
        self.changing = _changing[self.server]  # Held while its packs are changed.
        self._delivery = delivery

    async def own(self, typed: str) -> str:
        """Return the name of one of the server's own packs, or refuse what was typed."""
        name, names = choosing.pack_name(typed), [p.name for p in await self.packs.of(self.server)]
        if name not in names:
            if choosing.built_in(name):
                raise Malformed(Reason.BUILT_IN_STAYS, text=name)
            raise Malformed(StorageReason.NO_SUCH_PACK, text=name, names=(*PACKS, *names))
        return name

    async def defaults(self) -> tuple[str, ...]:
        """List the packs that the server's new games start with."""
        return pack_names(await self.services.preferences.of(self.server, Codenames.name))

    async def after_removing(self, name: str) -> None:
        """Take a pack that is gone out of the defaults, and let the lobbies that have it notice."""
        if any(pack.name == name for pack in await self.packs.of(self.server)):
            return
        if name in (defaults := await self.defaults()):
            others = ",".join(each for each in defaults if each != name)
            await self.services.preferences.choose(self.server, "pack", others, Codenames.name)
        for lobby in await self.services.store.lobbies_on(self.server):
            if name in pack_names(lobby.table.setup.options):
                self._delivery.show_soon(lobby, redraw=True)
