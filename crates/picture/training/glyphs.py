"""The fonts that the model learns from, and text drawn in them."""

import functools
import random
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Pixels = NDArray[np.float32]

HERE = Path(__file__).parent
# The height of a capital, in the pixels of a drawn glyph.
CAPITAL = 44
ODD_STYLES = re.compile(r"ital|oblique|It\.|I\.ttf|thin|hair|D050|Z003|Symbols|Math|SC-", re.IGNORECASE)
# Most boards are set in these, or in a font that they imitate.
USUAL_FAMILIES = re.compile(r"NimbusSans-|LiberationSans-|Roboto-|Inter-|OpenSans-|Carlito-")
PLAIN_FAMILIES = re.compile(r"NimbusSans|LiberationSans|Roboto-|Inter-|URWGothic|Spartan|Lato")


@dataclass(frozen=True)
class Glyph:
    """Ink from 0 to 1, cut to its bounds."""

    ink: Pixels
    # From its top down to the middle of a capital.
    middle: float


class Font:
    def __init__(self, path: Path) -> None:
        self.name = path.name
        self.characters = {chr(code) for code in TTFont(path).getBestCmap()}
        capital = -ImageFont.truetype(path, 200).getbbox("H", anchor="ls")[1]
        size = 200 * CAPITAL / capital if "H" in self.characters else CAPITAL
        self._face = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
        self.draw = functools.lru_cache(maxsize=400)(self._draw)

    def has(self, text: str) -> bool:
        return self.characters.issuperset(text)

    def _draw(self, text: str) -> Glyph:
        left, top, right, bottom = map(int, self._face.getbbox(text, anchor="ls"))
        image = Image.new("L", (right - left + 4, bottom - top + 4))
        ImageDraw.Draw(image).text((2 - left, 2 - top), text, 255, self._face, anchor="ls")
        box = image.getbbox() or (0, 0, 1, 1)
        ink = np.asarray(image.crop(box), np.float32) / np.float32(255)
        return Glyph(ink, 2 - top - box[1] - CAPITAL / 2)


class Fonts:
    """Those of the Debian packages in fonts.txt. A package counts the same however many it has."""

    def __init__(self) -> None:
        self._all: list[Font] = []
        self._weights: list[float] = []
        for package in (HERE / "fonts.txt").read_text().split():
            listed = subprocess.check_output(["dpkg", "--listfiles", package], text=True).split(
                "\n"
            )
            paths = [Path(name) for name in sorted(listed) if name.endswith((".ttf", ".otf"))]
            fonts = [Font(path) for path in paths if not ODD_STYLES.search(path.name)]
            fonts = [font for font in fonts if font.has("AZaz09")]
            self._all += fonts
            self._weights += [
                1 / len(fonts) + (0.7 if USUAL_FAMILIES.match(font.name) else 0) for font in fonts
            ]
        self._plain = [font for font in self._all if PLAIN_FAMILIES.match(font.name)]
        self._plain = [font for font in self._plain if "Light" not in font.name]
        self.icons = Font(HERE.parents[1] / "print/fonts/NotoEmoji.ttf")

    def any(self, chance: random.Random) -> Font:
        return chance.choices(self._all, self._weights)[0]

    def for_dice(self, chance: random.Random) -> Font:
        return chance.choice(self._plain) if chance.random() < 0.75 else self.any(chance)
