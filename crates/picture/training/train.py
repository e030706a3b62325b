"""Trains the classifier of cells, and writes it to ../model.onnx.

    apt-get install $(cat fonts.txt) && pip install -r requirements.txt && python3 train.py

Every cell is drawn from a seed. The same fonts, packages and processor give the same model.
"""

import multiprocessing
import random

import cv2
import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

import cells
from canvas import SIDE
from glyphs import HERE, Fonts

CELLS = 600_000
CHUNK = 10_000
EPOCHS = 6
BATCH = 256
# Each convolution's channels and stride.
LAYERS = [(16, 1), (32, 2), (32, 1), (64, 2), (64, 1), (96, 2), (96, 1)]
HIDDEN = 128


def draw_chunk(seed: int) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    cv2.setNumThreads(0)
    chance = random.Random(seed)
    drawn = [cells.draw(FONTS, chance) for _ in range(CHUNK)]
    return np.array([cell for cell, _ in drawn]), np.array([label for _, label in drawn])


def normalised(pixels: Tensor) -> Tensor:
    """As in src/classifier.rs: of mean 0 and about unit spread, with the middle above the rest."""
    levels = pixels.float()[:, None]
    levels = levels - levels.mean((2, 3), keepdim=True)
    middle = levels[:, :, 9:23, 9:23].mean((2, 3), keepdim=True)
    around = levels[:, :, 5:27, 5:27].mean((2, 3), keepdim=True)
    spread = levels.square().mean((2, 3), keepdim=True).sqrt()
    return levels * torch.where(middle < around, -1, 1) / (spread + 3)


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    before = 1
    for channels, stride in LAYERS:
        layers += [
            nn.Conv2d(before, channels, 3, stride, 1, bias=False),
            nn.BatchNorm2d(channels),
            nn.ReLU(True),
        ]
        before = channels
    layers += [
        nn.Conv2d(before, HIDDEN, SIDE // 8, bias=False),
        nn.BatchNorm2d(HIDDEN),
        nn.ReLU(True),
    ]
    return nn.Sequential(*layers, nn.Conv2d(HIDDEN, len(cells.CLASSES), 1), nn.Flatten())


def train(model: nn.Module, pixels: Tensor, labels: Tensor) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = len(pixels) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, EPOCHS * steps, pct_start=0.15)
    for epoch in range(EPOCHS):
        total = 0.0
        for batch in torch.randperm(len(pixels))[: steps * BATCH].view(steps, BATCH):
            # A shift of a pixel keeps it from learning the cells by heart.
            top, left = torch.randint(3, (2,)).tolist()
            padded = nn.functional.pad(pixels[batch].float(), (1, 1, 1, 1), "replicate")
            inputs = normalised(padded[:, top : top + SIDE, left : left + SIDE])
            with torch.autocast("cpu", torch.bfloat16):
                scores = model(inputs.contiguous(memory_format=torch.channels_last))
            loss = nn.functional.cross_entropy(scores.float(), labels[batch])
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / steps:.4f}", flush=True)


def export(model: nn.Sequential) -> onnx.ModelProto:
    """Only convolutions and ReLUs are left, so that the reader needs no other operator."""
    nodes, weights = [], []
    source = "cells"
    for at, layer in enumerate(model):
        if isinstance(layer, nn.Conv2d):
            norm = model[at + 1]
            fused = (
                nn.utils.fuse_conv_bn_eval(layer, norm)
                if isinstance(norm, nn.BatchNorm2d)
                else layer
            )
            names = [f"{at}.{name}" for name, _ in fused.named_parameters()]
            for name, values in zip(names, fused.parameters(), strict=True):
                # Half precision loses nothing that matters, and the file then packs to half its size.
                weights.append(
                    numpy_helper.from_array(
                        values.detach().half().float().contiguous().numpy(), name
                    )
                )
            shape = {
                "kernel_shape": layer.kernel_size,
                "strides": layer.stride,
                "pads": layer.padding * 2,
            }
            nodes.append(
                helper.make_node(
                    "Conv", [source, *names], [str(at)], None, None, None, None, **shape
                )
            )
        elif isinstance(layer, nn.ReLU):
            nodes.append(helper.make_node("Relu", [source], [str(at)]))
        source = nodes[-1].output[0]
    inputs = [helper.make_tensor_value_info("cells", TensorProto.FLOAT, ["count", 1, SIDE, SIDE])]
    outputs = [
        helper.make_tensor_value_info(
            source, TensorProto.FLOAT, ["count", len(cells.CLASSES), 1, 1]
        )
    ]
    graph = helper.make_graph(nodes, "cells", inputs, outputs, weights)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)])


def main() -> None:
    with multiprocessing.get_context("fork").Pool() as pool:
        chunks = pool.map(draw_chunk, range(CELLS // CHUNK + 1), 1)
    pixels, labels = (torch.from_numpy(np.concatenate(part)) for part in zip(*chunks, strict=True))
    # With one thread, the sums are the same on any number of cores.
    torch.set_num_threads(1)
    torch.manual_seed(0)
    model = network()
    model.to(memory_format=torch.channels_last)
    train(model, pixels[CHUNK:], labels[CHUNK:])
    model.eval()
    with torch.no_grad():
        is_right = model(normalised(pixels[:CHUNK])).argmax(1) == labels[:CHUNK]
    print(f"right on {is_right.float().mean():.2%} of the cells that were held back")
    onnx.save(export(model), HERE.parent / "model.onnx")


FONTS = Fonts()

if __name__ == "__main__":
    main()
