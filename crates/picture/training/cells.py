"""Draws one cell of a game, a printed puzzle or a tray of dice, or something that is none."""

import math
import random
import string

import cv2
import numpy as np

from canvas import Canvas, Point, along, inside, photographed, smooth_noise, turned
from glyphs import CAPITAL, HERE, Font, Fonts, Pixels

OTHERS, CAPITALS, SMALL = (line.split() for line in (HERE.parent / "classes.txt").open())
CLASSES = OTHERS + CAPITALS + SMALL
# Other ways to write a class. No built-in language keeps these accents on a tile.
FORMS = {"A": "ÀÂÁ", "C": "Ç", "E": "ÉÈÊË", "I": "ÎÏÍ", "O": "ÔÓ", "U": "ÙÛÚ"}
FORMS |= {letter.lower(): forms.lower() for letter, forms in FORMS.items()}
# These look the same after a half turn, and after a quarter turn.
TWOFOLD, FOURFOLD = "HINOSXZlosxz/", "OXox"
# The letters that are most often mistaken come more often.
CAPITAL_DRAWS = CAPITALS + list("IIJQQODGCNZMWEF") + ["QU"]
SMALL_DRAWS = SMALL + list("iljce")


class Cell:
    def __init__(self, fonts: Fonts, chance: random.Random) -> None:
        self.fonts, self.chance = fonts, chance
        self.is_die = chance.random() < 0.27
        self.font = fonts.for_dice(chance) if self.is_die else fonts.any(chance)
        self.contrast = (
            chance.uniform(0.3, 1) if chance.random() < 0.85 else chance.uniform(0.1, 0.3)
        )
        self.ink = chance.uniform(0, 1 - self.contrast)
        self.paper = self.ink + self.contrast
        if chance.random() < (0.08 if self.is_die else 0.3):
            self.ink, self.paper = self.paper, self.ink
        size = math.exp(chance.gauss(0, 0.09))
        stretch = math.exp(chance.gauss(0, 0.035 if self.is_die else 0.075))
        angle = chance.gauss(0, 0.13 if self.is_die else 0.045)
        right = turned((size * stretch, 0), angle)
        down = turned((size * chance.gauss(0, 0.06), size / stretch), angle)
        shift = [max(-0.27, min(0.27, chance.gauss(0, 0.085))) for _ in range(2)]
        self.canvas = Canvas(
            self.paper, [[right[0], down[0], shift[0]], [right[1], down[1], shift[1]]]
        )

    def maybe(self, share: float) -> bool:
        return self.chance.random() < share

    def between(self, share: float) -> float:
        """A shade from the paper's, at 0, to the ink's, at 1."""
        return self.paper + share * (self.ink - self.paper)

    def letters(self, count: int, alphabet: str = string.ascii_uppercase) -> str:
        return "".join(self.chance.choices(alphabet, k=count))

    def write(
        self, text: str, at: Point, size: float, shade: float, font: Font | None = None
    ) -> None:
        glyph = (font or self.font).draw(text)
        self.canvas.paint(self.canvas.glyph(glyph, at, (size, size)), shade)

    def finish(self) -> Pixels:
        return photographed(self.canvas.pixels, self.contrast, self.chance)

    def surround(self) -> None:
        """A die, a tile, ruled lines or other letters."""
        uniform, canvas = self.chance.uniform, self.canvas
        middle = (uniform(-0.08, 0.08), uniform(-0.15, 0.1))
        if self.is_die:
            half = uniform(0.72, 1.15)
            edge = canvas.box(middle, (half, half), half * uniform(0.25, 1))
            canvas.paint(1 - inside(edge, uniform(0.05, 0.4)), self.between(uniform(0.15, 1)))
            for _ in range(self.chance.choice([0, 0, 1, 2])):
                side = self.chance.randrange(4) * math.pi / 2
                at = turned((uniform(-0.1, 0.1), half + uniform(0, 0.2)), side)
                glyph = self.font.draw(self.letters(1))
                canvas.paint(canvas.glyph(glyph, at, (0.9, uniform(0.1, 0.35)), side), self.ink)
        elif self.maybe(0.45):
            half = uniform(0.7, 1.2)
            is_round = half > 0.85 and self.maybe(0.25)
            edge = canvas.box(middle, (half, half), half if is_round else uniform(0, 0.35))
            canvas.paint(1 - inside(edge), self.chance.random())
            if self.maybe(0.5):
                canvas.paint(along(edge, uniform(0.02, 0.12)), self.chance.random())
        else:
            pitch = (uniform(1.1, 2.2), uniform(1.2, 2.2))
            if self.maybe(0.35):
                for sides in [(pitch[0] / 2 + 0.05, 9), (9, pitch[1] / 2 + 0.05)]:
                    rule = along(canvas.box(middle, sides, 0), uniform(0.02, 0.12))
                    canvas.paint(rule, self.between(uniform(0.3, 1.1)))
            for x, y in [(-pitch[0], 0), (pitch[0], 0), (0, -pitch[1]), (0, pitch[1])]:
                if abs(x + y) < 1.6 and self.maybe(0.85):
                    self.write(self.letters(1, "ABCDEFGHIJKLNOPRSTUVXYZ"), (x, y), 1, self.ink)

    def decorate(self) -> None:
        """The points and badges that games put in a tile's corners."""
        uniform, choice = self.chance.uniform, self.chance.choice
        for _ in range(0 if self.is_die else choice([0, 0, 0, 1, 1, 2])):
            at = (choice([-1, 1]) * uniform(0.55, 0.95), choice([-1, 1]) * uniform(0.5, 0.95))
            shade = self.between(uniform(0.4, 1.05))
            if self.maybe(0.3):
                at, half = (at[0] * 1.15, at[1] * 1.15), uniform(0.15, 0.42)
                badge = self.canvas.box(
                    at, (half, half), half * self.chance.random(), uniform(0, 1)
                )
                self.canvas.paint(inside(badge), shade)
                self.write(choice(["DL", "TW", "2X", "TL", "."]), at, half * 0.8, self.paper)
            else:
                self.write(str(self.chance.randint(1, 12)), at, uniform(0.17, 0.42), shade)

    def streak(self, is_above: bool) -> None:
        """A path that a player has traced, or the ring of a pen."""
        uniform = self.chance.uniform
        angle = self.chance.randrange(8) * math.pi / 4
        if self.maybe(0.5):
            half = uniform(0.55, 0.85)
            at = turned((self.chance.choice([0, 3]), 0), angle)
            ring = self.canvas.box(at, (3 + half, half), half, angle)
            self.canvas.paint(along(ring, uniform(0.03, 0.1)), self.between(uniform(0.4, 1)))
            return
        half = uniform(0.08, 0.2 if is_above else 0.7)
        ends = [angle, self.chance.randrange(8) * math.pi / 4]
        lines = [self.canvas.box(turned((2, 0), it), (2 + half, half), half, it) for it in ends]
        cover = inside(np.minimum(lines[0], lines[1])) * (uniform(0.3, 0.8) if is_above else 1)
        self.canvas.paint(cover, self.between(uniform(-0.5, 0.45)))

    def inscribe(self, cover: Pixels) -> None:
        """Paints text, perhaps bolder or lighter than its font, and with a shadow."""
        if self.maybe(0.3):
            kernel = np.ones((2, 2) if self.maybe(0.6) else (3, 3), np.uint8)
            thinner = np.asarray(cv2.erode(cover, kernel))
            is_lighter = self.maybe(0.3) and thinner.sum() > 0.6 * cover.sum()
            cover = thinner if is_lighter else np.asarray(cv2.dilate(cover, kernel))
        if self.maybe(0.07):
            shadow = np.roll(
                cv2.dilate(cover, np.ones((3, 3), np.uint8)), self.chance.randint(0, 2), 0
            )
            self.canvas.paint(shadow, self.between(self.chance.uniform(-0.7, -0.2)))
        if self.maybe(0.08):
            cover = cover * np.clip(1.1 + 0.3 * smooth_noise(self.chance, 12), 0.3, 1)
        self.canvas.paint(cover, self.ink)

    def letter(self) -> str:
        uniform, choice = self.chance.uniform, self.chance.choice
        is_small = not self.is_die and self.maybe(0.36)
        name = choice(
            ["/", "?"] if self.maybe(0.015) else SMALL_DRAWS if is_small else CAPITAL_DRAWS
        )
        text = choice(FORMS[name]) if name in FORMS and self.maybe(0.15) else name
        text = {"QU": choice(["Qu", "Qu", "Qu", "QU"]), "ß": choice("ßßẞ")}.get(name, text)
        text = text if self.font.has(text) else name
        glyph = self.font.draw(text)
        quarters = self.chance.randint(1, 3) if self.maybe(0.45 if self.is_die else 0.13) else 0
        angle = quarters * math.pi / 2
        size = uniform(0.95, 1.35) if is_small and self.maybe(0.3) else 1
        size *= uniform(0.65, 1) if name.upper() == "QU" else 1
        # A cell is centred on its letter's ink if that was found, and otherwise as its row is.
        drop = (glyph.ink.shape[0] / 2 - glyph.middle) / CAPITAL * choice([0, 1]) * size
        cover = self.canvas.glyph(glyph, turned((0, drop), angle), (size, size), angle)
        is_underlined = self.is_die and self.maybe(
            {"M": 0.7, "W": 0.7, "Z": 0.75, "N": 0.15}.get(name, 0.01)
        )
        if is_underlined:
            half = (glyph.ink.shape[1] / CAPITAL * uniform(0.35, 0.52), uniform(0.04, 0.09))
            below = turned((0, 0.5 + half[1] + uniform(0.04, 0.16)), angle)
            cover = np.maximum(cover, inside(self.canvas.box(below, half, 0, angle)))
        self.inscribe(cover)
        looks_same = text in FOURFOLD or quarters == 2 and text in TWOFOLD
        return name if quarters == 0 or looks_same and not is_underlined else "turned"

    def several(self) -> str:
        choice = self.chance.choice
        text = self.letters(choice([2, 2, 2, 3, 3, 4]))
        text = choice(
            [text, text, text.title(), f"{text[0]}/{text[1]}", f"{text[:3]}-", f"-{text[:3]}"]
        )
        text = text.lower() if self.maybe(0.12) else text
        if text.upper() in CAPITALS or text.upper() == "OE":
            text = "TH"
        glyph = self.font.draw(text)
        size = min(
            self.chance.uniform(0.6, 1),
            self.chance.uniform(1.4, 2.3) * CAPITAL / glyph.ink.shape[1],
        )
        angle = self.chance.randrange(4) * math.pi / 2 * self.is_die
        self.inscribe(self.canvas.glyph(glyph, (0, 0), (size, size), angle))
        return "several"

    def nothing(self) -> str:
        """A hole, or whatever else lies around a board."""
        uniform, choice = self.chance.uniform, self.chance.choice
        at = (uniform(-0.3, 0.3), uniform(-0.3, 0.3))
        kind = self.chance.randrange(10)
        if kind == 0:
            half = uniform(0.05, 0.14) if self.maybe(0.3) else uniform(0.35, 1)
            block = self.canvas.box(
                (at[0] / 2, at[1] / 2), (half, half), half * self.chance.random()
            )
            self.canvas.paint(inside(block), self.between(uniform(0.2, 1)))
        elif kind == 1:
            icon = chr(
                choice(
                    [*range(0x1F300, 0x1F320), *range(0x1F400, 0x1F440), *range(0x1F4A0, 0x1F4FC)]
                )
            )
            self.write(icon, at, uniform(0.8, 3), self.ink, self.fonts.icons)
        elif kind == 2:
            number = choice(
                ["2", "3", "4", "5", "6", "7", "8", "9", "12", "0:45", "300", "27", "+", "<", "#"]
            )
            self.write(number, (at[0] / 2, at[1] / 2), uniform(0.4, 1.2), self.ink)
        elif kind in (3, 4):
            size = uniform(0.2, 1.3)
            words = " ".join(
                self.letters(self.chance.randint(5, 8)) for _ in range(1 + (size < 0.6))
            )
            words = choice([words, words.lower()])
            for line in choice([[0], [-1, 0, 1], [0, 1]]):
                self.write(words, (uniform(-1, 1), at[1] + line * size * 1.7), size, self.ink)
        elif kind == 5:
            is_huge = self.maybe(0.4)
            size = uniform(2.2, 5) if is_huge else uniform(0.2, 0.42) if self.maybe(0.5) else 1
            away = turned((uniform(0.7, 1.1), 0), uniform(0, 7))
            self.write(self.letters(1), away if size == 1 else at, size, self.ink)
        elif kind == 6:
            rough = smooth_noise(self.chance, self.chance.randint(2, 24)) * uniform(0.1, 1)
            self.canvas.paint(np.clip(0.5 + rough, 0, 1), self.between(uniform(0.1, 1)))
        elif kind == 7:
            corner = (choice([0, 3, -3]) + uniform(-0.8, 0.8), choice([3, -3]) + uniform(-0.8, 0.8))
            edge = self.canvas.box(
                corner, (choice([3, 9]), 3), uniform(0, 1), choice([0, math.pi / 2])
            )
            cover = along(edge, uniform(0.03, 0.4)) if self.maybe(0.6) else inside(edge)
            self.canvas.paint(cover, self.between(uniform(0.2, 1)))
        return "nothing"


def draw(fonts: Fonts, chance: random.Random) -> tuple[Pixels, int]:
    """A cell, and the number of its class."""
    cell = Cell(fonts, chance)
    fill = chance.choices([cell.letter, cell.several, cell.nothing], [0.82, 0.05, 0.13])[0]
    if fill != cell.nothing or cell.maybe(0.4):
        cell.surround()
    if not cell.is_die and cell.maybe(0.08):
        cell.streak(is_above=False)
    cell.decorate()
    name = fill()
    if not cell.is_die and cell.maybe(0.04):
        cell.streak(is_above=True)
    return cell.finish(), CLASSES.index(name)
