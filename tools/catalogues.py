"""Brings the translation catalogues in line with the messages in the code."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

COGS = Path(__file__).parents[1] / "cogs"


def messages_in_code() -> Catalog:
    catalogue = Catalog()
    keywords = {"_": None, "N_": None, "T_": None, "plural": (1, 2)}
    for _file, _line, message, _comments, _context in extract_from_dir(COGS, keywords=keywords):
        catalogue.add(message)
    return catalogue


def main() -> None:
    for path in (COGS / "locales").glob("*.po"):
        with path.open("rb") as file:
            catalogue = read_po(file)
        catalogue.update(messages_in_code(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True)
        missing = sum(not message.string for message in catalogue if message.id)
        print(f"{path.name}: {missing} to translate")


if __name__ == "__main__":
    main()
