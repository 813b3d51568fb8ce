"""The picture that goes with a link to the site."""
from make_atlas import BACKS, BLACK, HEIGHT, RED, WIDTH, face, parts


def card(drawing: str, x: int, y: int, angle: int) -> str:
    outline = f'width="{WIDTH}" height="{HEIGHT}" rx="30"'
    return (f'<g transform="translate({x} {y}) rotate({angle}) scale(.72) translate({-WIDTH / 2} {-HEIGHT / 2})">'
            f'<rect x="-4" y="10" {outline} opacity=".3"/><rect {outline} fill="#fff"/>{drawing}</g>')


def preview() -> str:
    """As SVG, in the shape that chat programs show whole."""
    cards = (card(f'<use href="#back" color="{BACKS[0]}"/>', 700, 330, -16) + card(face("K", "spades", BLACK), 840, 305, -2)
             + card(face("A", "hearts", RED), 985, 325, 13))
    return ('<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630" stroke-linecap="round" stroke-linejoin="round">'
            f'<defs>{parts()}</defs><rect width="100%" height="100%" fill="#17603c"/>{cards}'
            '<text x="70" y="380" font-family="Roboto Slab" font-weight="bold" font-size="200" fill="#f4b73a">War</text></svg>')
