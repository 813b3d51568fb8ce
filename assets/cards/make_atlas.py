#!/usr/bin/env python3
"""Redraws the atlas pages from parts.svg, and the window's icon. Needs librsvg2-bin and optipng.

The atlas has a page for each suit, so that the window decodes only the suits that it shows.
client/window/cards relies on the cell size, the order of the cells, the inks and the place of the index.
The page has no PNG files: its browser draws what `pages` gives.
"""
import pathlib
import subprocess

HERE = pathlib.Path(__file__).resolve().parent
WIDTH, HEIGHT, COLUMNS = 384, 544, 7
BLACK, RED, GREEN, BLUE = "#1b1a22", "#c41a2b", "#11702f", "#1552c4"
BACKS = ["#21489c", "#a31f2e", "#5b3294", "#0e6068", "#96690a", "#1d6b2c"]
RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
HAIR = {"clubs": "#7a4a26", "diamonds": "#e08a36", "hearts": "#f3d27a", "spades": "#c9ccd6"}


def sides(*rows):
    return [(column, row) for row in rows for column in (-1, 1)]


# Column -1 to 1, and row -1 (top) to 1.
PIPS = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": sides(-1, 1),
    "5": sides(-1, 1) + [(0, 0)],
    "6": sides(-1, 0, 1),
    "7": sides(-1, 0, 1) + [(0, -0.5)],
    "8": sides(-1, 0, 1) + [(0, -0.5), (0, 0.5)],
    "9": sides(-1, -1 / 3, 1 / 3, 1) + [(0, 0)],
    "10": sides(-1, -1 / 3, 1 / 3, 1) + [(0, -2 / 3), (0, 2 / 3)],
}


def use(part, x, y, scale=1.0, extra=""):
    return f'<use href="#{part}" transform="translate({x:g} {y:g}) scale({scale:g})" {extra}/>'


def both_ways(drawing):
    return f'{drawing}<g transform="rotate(180 {WIDTH / 2} {HEIGHT / 2})">{drawing}</g>'


def lettering(part, x, y, scale):
    return use(part, x, y, scale, 'fill="none" stroke="currentColor" stroke-width="12"')


def figure(part, x, y, scale, hair="none"):
    return use(part, x, y, scale, f'fill="{hair}" stroke="#22202b" stroke-width="3.5"')


def middle(rank, suit, ink):
    if rank == "A":
        return use(suit, WIDTH / 2, HEIGHT / 2, 2)
    if rank in PIPS:
        size = 0.68 if len(PIPS[rank]) > 8 else 0.78
        # Pips in the lower half stand on their heads, as on a real card.
        return "".join(use(suit, WIDTH / 2 + 58 * column, HEIGHT / 2 + 172 * row, -size if row > 0 else size)
                       for column, row in PIPS[rank])
    robe = "#39415e" if ink == BLACK else ink
    return ('<use href="#court-panel" fill="#fdf1d2" stroke="#d9a93c" stroke-width="3"/>'
            + f'<g color="{robe}">{both_ways(figure("figure-" + rank, WIDTH / 2 + 4, 0, 1, HAIR[suit]))}</g>'
            + '<rect x="68" y="263" width="248" height="18" rx="9" fill="#f2bd3c" stroke="#22202b" stroke-width="3.5"/>')


def face(rank, suit, ink):
    index = lettering("rank-" + rank, 29, 30, 1.08) + use(suit, 53, 148, 0.48)
    return f'<g color="{ink}">{middle(rank, suit, ink)}{both_ways(index)}</g>'


def joker():
    stars = both_ways(use("star", 310, 70, 0.6, 'fill="#f2bd3c"'))
    word = both_ways(lettering("joker-word", 24, 30, 0.56))
    return f'<g color="#6a3aa8">{word}{stars}{figure("jester", WIDTH / 2, 40, 1.45)}</g>'


def render(svg, path):
    subprocess.run(["rsvg-convert", "--output", path], input=svg.encode(), check=True)
    # Flat colours lose nothing to a palette, and take less than half the room.
    subprocess.run(["pngquant", "64", "--nofs", "--speed", "1", "--force", "--output", path, path], check=True)
    subprocess.run(["optipng", "-quiet", "-strip", "all", path], check=True)


def parts() -> str:
    return (HERE / "parts.svg").read_text().split("<defs>")[1].split("</defs>")[0]


def page(cells: list[str]) -> str:
    width, height = WIDTH * min(len(cells), COLUMNS), HEIGHT * -(-len(cells) // COLUMNS)
    placed = "".join(f'<g transform="translate({WIDTH * (at % COLUMNS)} {HEIGHT * (at // COLUMNS)})">{cell}</g>'
                     for at, cell in enumerate(cells))
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" stroke-linecap="round" '
            f'stroke-linejoin="round"><defs>{parts()}</defs><rect width="100%" height="100%" fill="#fff"/>{placed}</svg>')


def pages() -> dict[str, str]:
    """The SVG of each page, in the order of `Png`."""
    inks = {"clubs": BLACK, "diamonds": RED, "hearts": RED, "spades": BLACK, "clubs_green": GREEN, "diamonds_blue": BLUE}
    suits = {name: page([face(rank, name.split("_")[0], ink) for rank in RANKS]) for name, ink in inks.items()}
    return suits | {"backs": page([f'<use href="#back" color="{ink}"/>' for ink in BACKS] + [joker()])}


def main():
    for name, svg in pages().items():
        render(svg, HERE / "atlas" / f"{name}.png")
    render((HERE.parent / "icon" / "war.svg").read_text(), HERE.parent / "icon" / "icon.png")


if __name__ == "__main__":
    main()
