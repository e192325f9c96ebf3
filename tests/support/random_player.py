"""Someone who presses and fills in whatever is on offer."""

from tests.support import payloads, simulation

TEXTS = ["7", "B2", "c3", "A1", "2", "sea", "sea horse", "unlimited", "@everyone **", "animal"]

_BUTTON, _MENU, _TEXT_INPUT, _USER_MENU = 2, 3, 4, 5


def usable(seen):
    return [c for c in seen.controls if "custom_id" in c and not c.get("disabled")]


def _selection(night, menu, rng):
    return [rng.choice([option["value"] for option in menu.get("options", ())] or night.people)]


async def answer_to(night, player, result, rng):
    """The message that an interaction ends in, after filling in any form that it opens."""
    if result.modal:
        fields = [part for part in payloads.walk(result.modal["components"]) if "custom_id" in part]
        answers = {
            field["custom_id"]: rng.choice(TEXTS)
            if field["type"] == _TEXT_INPUT
            else _selection(night, field, rng)
            for field in fields
            if field["type"] in (_MENU, _TEXT_INPUT, _USER_MENU)
            and (field.get("required") or rng.random() < 0.5)
        }
        result = await player.submit_modal(result, answers)
    return night.answer(result)


async def use(night, player, seen, control, rng):
    """Press a button or choose in a menu, and return the answer."""
    if control["type"] == _BUTTON:
        result = await simulation.press_by_id(player, seen.message, control["custom_id"])
    else:
        chosen = _selection(night, control, rng)
        result = await simulation.choose_by_id(player, seen.message, control, chosen)
    return await answer_to(night, player, result, rng)
