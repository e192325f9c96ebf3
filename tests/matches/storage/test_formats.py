"""The JSON of a match."""

import pytest
from pydantic import ValidationError

from matches.storage.formats import formats_of
from tests.support.tables import CODENAMES


def test_the_error_for_a_damaged_state_does_not_quote_it():
    with pytest.raises(ValidationError) as error:
        formats_of(CODENAMES).state.validate_json('{"key": ["assassin"]}')
    assert "assassin" not in str(error.value)
