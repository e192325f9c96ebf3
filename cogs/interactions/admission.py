"""What every command, press and form passes first."""

import asyncio
import time
from collections import OrderedDict

import discord

from cogs import metrics
from cogs.delivery.tasks import BackgroundTasks
from cogs.interactions.context import Context
from games.refusal import Refusal
from matches.model.refusals import Reason
from matches.services import Services

_REMEMBERED = 10_000  # Interactions. Beyond these, the move log still turns a repeat away.


class Admission:
    """Drops a repeated delivery, slows a flood, and lets a shutdown wait for the rest."""

    def __init__(self, services: Services, tasks: BackgroundTasks) -> None:
        self._services = services
        self._tasks = tasks
        self._seen = OrderedDict[int, None]()
        self.closing = False

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Say whether an interaction should be handled; call it in the task that will do that."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        self._track(interaction)
        if interaction.type is discord.InteractionType.autocomplete:
            return True  # Typing is no flood, and a suggestion cannot carry a refusal.
        async with Context(interaction, self._services):
            if self.closing:
                raise Refusal(Reason.RESTARTING)
            self._services.flood.admit(interaction.user.id)
            return True
        return False

    def _track(self, interaction: discord.Interaction) -> None:
        task, arrived = asyncio.current_task(), time.monotonic()
        assert task
        durations = metrics.INTERACTIONS.labels(interaction.type.name)
        task.add_done_callback(lambda _: durations.observe(time.monotonic() - arrived))
        self._tasks.track(task)
