"""`keycard deck`: the picture cards on contact sheets."""

from pathlib import Path

from tqdm import tqdm

from games.codenames.deck import pictures
from render.codenames.board import contact_sheet

CARDS_PER_SHEET = 20


def write_sheets(folder: Path) -> None:
    deck, index = list(pictures()), []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tqdm(total=len(deck), unit="card") as progress:
            for sheet, first in enumerate(range(0, len(deck), CARDS_PER_SHEET), 1):
                cards, name = deck[first : first + CARDS_PER_SHEET], f"sheet-{sheet:02}.png"
                (folder / name).write_bytes(contact_sheet(cards))
                index += [f"{name} {n}. {c}: {pictures()[c].en}" for n, c in enumerate(cards, 1)]
                progress.update(len(cards))
        (folder / "index.txt").write_text("\n".join(index) + "\n", encoding="utf-8")
    except OSError as error:
        raise SystemExit(f"Cannot write to {folder}: {error.strerror}") from None
    print(f"Wrote {len(deck)} cards to {folder}. index.txt names them.")
