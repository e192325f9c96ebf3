import re
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import pytest
from pydantic import ValidationError

from cogs.ui.language import LANGUAGES
from games.codenames.deck import descriptions, pictures, read_pictures, themes

DECK = pictures()
# A skin tone, a variation selector or another side of the globe does not make another part.
SAME_PART = dict.fromkeys([0xFE0F, *range(0x1F3FB, 0x1F400)]) | str.maketrans("🌎🌏", "🌍🌍")


def parts(picture):
    return {layer.part.translate(SAME_PART) for layer in picture.layers}


def shared_by_more_than(limit, features):
    cards = defaultdict(list)
    for card, picture in DECK.items():
        for feature in features(picture):
            cards[feature].append(card)
    return {feature: names for feature, names in cards.items() if len(names) > limit}


def test_no_id_is_used_twice():
    assert len(DECK) == sum(map(len, themes().values()))


def test_ids_are_plain_words():
    assert [card for card in DECK if not re.fullmatch(r"[a-z]+(-[a-z]+)*", card)] == []


def test_every_card_fuses_two_or_three_things():
    assert [card for card, picture in DECK.items() if len(parts(picture)) not in (2, 3)] == []


def test_no_part_is_on_more_than_four_cards():
    assert shared_by_more_than(4, parts) == {}


def test_no_two_cards_share_a_pair_of_parts():
    assert shared_by_more_than(1, lambda picture: combinations(sorted(parts(picture)), 2)) == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_descriptions_are_short_plain_and_different(language):
    # No comma or digit: keys list their cards as "3 snail carrying a house, 7 ...".
    plain, own = re.compile(r"(?:[^\W\d_]|[ '’・-]){2,50}"), descriptions(language)
    assert own.keys() == DECK.keys()
    assert [text for text in own.values() if not plain.fullmatch(text)] == []
    assert len({text.lower() for text in own.values()}) == len(DECK)


def test_german_describes_every_card():
    assert descriptions("de").items() & descriptions("en").items() == set()


def test_every_card_has_three_to_eight_different_one_word_tags():
    def well_tagged(tags):
        return 3 <= len(tags) == len(set(tags)) <= 8 and re.fullmatch("[a-z]+", "".join(tags))

    assert [card for card, picture in DECK.items() if not well_tagged(picture.tags)] == []


@pytest.mark.parametrize(
    ("field", "cause"), [("rot = 5", "rot"), ("cut = [1, 2]", "a shape is"), ("size = 0", "size")]
)
def test_a_faulty_recipe_is_refused_with_its_card_and_cause(field, cause):
    recipe = f'[odd]\nen = "a"\nde = "b"\ntags = []\nlayers = [{{ part = "🐌", {field} }}]'
    with pytest.raises(ValidationError, match=f"(?s)odd.*{cause}"):
        read_pictures(recipe)


def test_the_deck_is_as_large_and_varied_as_the_box():
    assert len(DECK) >= 280
    assert len(set().union(*map(parts, DECK.values()))) >= 400
    assert len(themes()) == 12
    assert min(map(len, themes().values())) >= 18


def test_no_card_that_a_stored_game_may_hold_has_gone():
    released = (Path(__file__).parent / "released_cards.txt").read_text().split()
    assert set(DECK) == set(released), "Add new ids to released_cards.txt, and remove none"
