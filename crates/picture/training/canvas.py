"""A cell's picture in the making. Lengths are in capitals' heights, from its middle."""

import math
import random

import cv2
import numpy as np

from glyphs import CAPITAL, Glyph, Pixels

# src/classifier.rs has these two as well: a picture's side, in pixels and in capitals.
SIDE = 32
SPAN = 1.9
# It is drawn at twice that size.
FINE = 2 * SIDE
UNIT = FINE / SPAN
ACROSS, DOWN = np.meshgrid(*[(np.arange(FINE, dtype=np.float32) - (FINE - 1) / 2) / UNIT] * 2)
NOISE = np.random.default_rng(0).standard_normal((1024, 1024), np.float32)

Point = tuple[float, float]


def turned(point: Point, angle: float) -> Point:
    cos, sin = math.cos(angle), math.sin(angle)
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def noise(chance: random.Random, side: int) -> Pixels:
    top, left = chance.randrange(1024 - side), chance.randrange(1024 - side)
    return NOISE[top : top + side, left : left + side]


def smooth_noise(chance: random.Random, waves: int) -> Pixels:
    return np.asarray(cv2.resize(noise(chance, waves), (FINE, FINE), interpolation=cv2.INTER_CUBIC))


class Canvas:
    """Whatever is drawn is scaled, sheared, turned and moved as a whole, as by a poor lattice."""

    def __init__(self, shade: float, frame: list[list[float]]) -> None:
        self.pixels = np.full((FINE, FINE), shade, np.float32)
        self._frame = np.array(frame)
        (a, b, c), (d, e, f) = cv2.invertAffineTransform(self._frame).tolist()
        self._x, self._y = a * ACROSS + b * DOWN + c, d * ACROSS + e * DOWN + f

    def paint(self, cover: Pixels, shade: float | Pixels) -> None:
        self.pixels += cover * (shade - self.pixels)

    def glyph(self, glyph: Glyph, at: Point, size: Point, angle: float = 0) -> Pixels:
        """Its cover, with the middle of its ink `at` a point."""
        height, width = glyph.ink.shape
        right, down = turned((size[0] / CAPITAL, 0), angle), turned((0, size[1] / CAPITAL), angle)
        x = at[0] - right[0] * (width - 1) / 2 - down[0] * (height - 1) / 2
        y = at[1] - right[1] * (width - 1) / 2 - down[1] * (height - 1) / 2
        matrix = UNIT * self._frame @ [[right[0], down[0], x], [right[1], down[1], y], [0, 0, 1]]
        matrix[:, 2] += (FINE - 1) / 2
        return np.asarray(cv2.warpAffine(glyph.ink, matrix, (FINE, FINE)))

    def box(self, at: Point, half: Point, radius: float, angle: float = 0) -> Pixels:
        """How far each pixel is outside a rectangle with round corners."""
        x, y = self._x - at[0], self._y - at[1]
        if angle:
            x, y = (
                x * math.cos(angle) + y * math.sin(angle),
                y * math.cos(angle) - x * math.sin(angle),
            )
        x, y = np.abs(x) - (half[0] - radius), np.abs(y) - (half[1] - radius)
        outside = cv2.magnitude(np.maximum(x, 0), np.maximum(y, 0))
        return np.asarray(outside + np.minimum(np.maximum(x, y), 0) - radius, np.float32)


def inside(distance: Pixels, softness: float = 0.03) -> Pixels:
    return np.clip(0.5 - distance / softness, 0, 1)


def along(distance: Pixels, width: float) -> Pixels:
    return inside(np.abs(distance) - np.float32(width / 2))


def photographed(pixels: Pixels, contrast: float, chance: random.Random) -> Pixels:
    """The picture at its final size, after uneven light, blur, few pixels, noise and JPEG."""
    is_photo = chance.random() < 0.6
    if is_photo:
        pixels = pixels * (
            1 + chance.uniform(0, 0.25) * min(1, 2 * contrast) * smooth_noise(chance, 2)
        )
    if is_photo and chance.random() < 0.15:
        glare = np.clip(smooth_noise(chance, 4) - 0.5, 0, 1) * chance.uniform(0.2, 0.6)
        pixels = pixels + glare * (pixels.max() - pixels)
    if chance.random() < 0.2:
        pixels = pixels + contrast * chance.uniform(0.02, 0.1) * smooth_noise(
            chance, chance.randint(5, 30)
        )
    if chance.random() < (0.5 if is_photo else 0.1):
        blur = [chance.uniform(0.4, 2.3), chance.uniform(0.4, 2.3)]
        pixels = np.asarray(cv2.GaussianBlur(pixels, (0, 0), blur[0], sigmaY=blur[1]))
    side = chance.randint(15, 31) if chance.random() < 0.35 else SIDE
    pixels = np.asarray(cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA))
    pixels = pixels + is_photo * contrast * 0.1 * chance.random() ** 2 * noise(chance, side)
    grey = (np.clip(pixels, 0, 1) * 255).astype(np.uint8)
    if chance.random() < 0.2 and contrast > 0.3:
        packed = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(40, 90)])[1]
        grey = np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE))
    return np.asarray(cv2.resize(grey, (SIDE, SIDE)))
