"""The slash commands as Discord is told of them. Their names are a promise."""

import re

from tests.support import simulation
from tests.support.payloads import walk

BOTH = (
    "begin; board [text]; leave; stop; pause; resume; replace player [by] [computer]; rules;"
    " stats [player]; find; daily"
)
PROMISED = {
    "codenames": "start [cards] [grid] [mode] [pack] [clues] [timer] [turns] [language];"
    " join [team] [role]; clue word number [ask]; keycard [grid];"
    f" guess card; pass; key; computer [level] [team] [role]; {BOTH}",
    "codinca": "start [distances] [timer] [language]; join [element]; swap first second [hold];"
    " flip tile [hold]; ghost push line direction; ghost rotate block degrees; ghost trap side;"
    f" undo; end; cards; computer [level]; {BOTH}",
    "keycard": "help; leaderboard [period]; settings [language] [pings] [timer] [clues] [presses]"
    " [mode] [cards] [grid] [turns] [distances]; pack add name [file]; pack list; pack show name;"
    " pack remove name;"
    " pack edit name; forget-me",
}


def signatures(command):
    for sub in command["options"]:
        if sub["type"] == 2:
            yield from (f"{sub['name']} {signature}" for signature in signatures(sub))
        else:
            options = [o["name"] if o["required"] else f"[{o['name']}]" for o in sub["options"]]
            yield " ".join([sub["name"], *options])


def test_the_commands_and_options_are_those_promised(night):
    commands = simulation.registered_commands(night.env)
    assert {command["name"]: set(signatures(command)) for command in commands} == {
        name: set(promised.split("; ")) for name, promised in PROMISED.items()
    }


def test_they_can_be_installed_by_a_person_and_used_anywhere(night):
    for command in simulation.registered_commands(night.env):
        assert command["integration_types"] == [0, 1]
        assert command["contexts"] == [0, 1, 2]


def test_they_are_described_in_every_language_within_discords_limits(night):
    for command in simulation.registered_commands(night.env):
        assert len(command["options"]) <= 25
        total = 0
        for part in (part for part in walk(command) if "name" in part):
            field = "name" if "value" in part else "description"
            localised = part.get(f"{field}_localizations", {})
            if part["name"] == str(part.get("value")) and not localised:  # Such as 90 or 5x4.
                continue
            texts = [part[field], *localised.values()]
            assert localised.keys() >= {"de", "es-419", "pt-BR", "zh-CN"}, part
            assert all(1 <= len(text) <= 100 for text in texts), part
            assert "value" in part or re.fullmatch("[a-z-]{1,32}", part["name"])
            total += max(map(len, texts)) + len(part.get("value", part["name"]))
        assert total <= 8000


async def test_they_are_registered_only_when_they_have_changed(night):
    def registrations():
        return sum(request.method == "PUT" for request in night.env.http_requests)

    await night.restart()
    assert registrations() == 1
    note = f"commands of {night.env.bot.application_id}"
    await night.env.bot.services.database.set_note(note, "as in an older version")
    await night.restart()
    assert registrations() == 2
    await night.env.bot.http.bulk_upsert_global_commands(night.env.bot.application_id, [])
    await night.restart()
    assert registrations() == 4
