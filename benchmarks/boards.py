"""A board after a move, beside Pillow merely saving the same pixels as an RGB PNG."""

from io import BytesIO
from statistics import median, quantiles
from time import perf_counter

from PIL import Image

from benchmarks import games


def main() -> None:
    for name, variant in games.VARIANTS.items():
        ours, pillow, sizes, pillow_sizes = [], [], [], []
        for seed in range(15):
            dealt, *moves = games.played(variant, seed, moves=12)
            games.board(dealt)()
            for match in moves:
                draw = games.board(match)
                start = perf_counter()
                png = draw()
                ours.append(perf_counter() - start)
                image, saved = Image.open(BytesIO(png)).convert("RGB"), BytesIO()
                start = perf_counter()
                image.save(saved, "PNG")
                pillow.append(perf_counter() - start)
                sizes.append(len(png) / 1024)
                pillow_sizes.append(saved.tell() / 1024)
        print(
            f"{name}, {len(ours)} boards of {image.width}x{image.height}:\n"
            f"  composed and encoded: median {median(ours) * 1000:.1f} ms,"
            f" p95 {quantiles(ours, n=20)[-1] * 1000:.1f} ms;"
            f" Pillow's save alone: median {median(pillow) * 1000:.1f} ms;"
            f" ratio 1/{median(pillow) / median(ours):.1f}\n"
            f"  size: median {median(sizes):.0f} KiB, largest {max(sizes):.0f} KiB;"
            f" Pillow's: median {median(pillow_sizes):.0f} KiB"
        )


if __name__ == "__main__":
    main()
