"""Turns the frames that take_pictures has saved into PNG files.

Usage: develop.py FOLDER. A folder of frames becomes one strip, or for the manual an animation. The manual's go to docs/images.
"""
import pathlib
import shutil
import sys

from PIL import Image

MANUAL = pathlib.Path(__file__).resolve().parents[2] / "docs" / "images"
STRIP_WIDTH = 2400
GAP = 6


def strip_of(frames: list[Image.Image]) -> Image.Image:
    columns = 6 if frames[0].height > frames[0].width else 4
    width = STRIP_WIDTH // columns
    height = width * frames[0].height // frames[0].width
    rows = -(-len(frames) // columns)
    strip = Image.new("RGB", (columns * (width + GAP) - GAP, rows * (height + GAP) - GAP), "white")
    for place, frame in enumerate(frames):
        row, column = divmod(place, columns)
        strip.paste(frame.resize((width, height), Image.Resampling.LANCZOS), (column * (width + GAP), row * (height + GAP)))
    return strip


def save_animation(frames: list[Image.Image], path: pathlib.Path) -> None:
    # The last frame stays for long enough to be read.
    durations = [50] * (len(frames) - 1) + [2500]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=durations, loop=0, quality=80)


def main(folder: pathlib.Path) -> None:
    for film in sorted({first.parent for first in folder.rglob("000.ppm")}):
        frames = [Image.open(file) for file in sorted(film.glob("*.ppm"))]
        if film.parent.name == "manual":
            save_animation(frames, MANUAL / f"{film.name}.webp")
        else:
            strip_of(frames).save(film.with_suffix(".png"), compress_level=1)
        shutil.rmtree(film)
    for file in sorted(folder.rglob("*.ppm")):
        if file.parent.name == "manual":
            Image.open(file).quantize(256, Image.Quantize.MEDIANCUT, kmeans=1).save(MANUAL / f"{file.stem}.png", optimize=True)
        else:
            Image.open(file).save(file.with_suffix(".png"), compress_level=1)
        file.unlink()


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]))
