"""DINOv2-small, for windows of any size up to a fixed one."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH, DEPTH = 384, 12
TAPS = (3, 7, 11)  # the blocks whose tokens are given out
_HEADS = 6


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first_norm, self.second_norm = nn.LayerNorm(WIDTH, 1e-6), nn.LayerNorm(WIDTH, 1e-6)
        self.ask, self.answer = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.widen, self.narrow = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.first_gain, self.second_gain = nn.Parameter(torch.ones(WIDTH)), nn.Parameter(torch.ones(WIDTH))

    def forward(self, tokens: Tensor) -> Tensor:
        count = tokens.shape[0]
        asked = self.ask(self.first_norm(tokens)).reshape(count, -1, 3 * _HEADS, WIDTH // _HEADS).transpose(1, 2)
        heard = functional.scaled_dot_product_attention(*asked.split(_HEADS, 1))
        tokens = tokens + self.first_gain * self.answer(heard.transpose(1, 2).reshape(count, -1, WIDTH))
        return tokens + self.second_gain * self.narrow(functional.gelu(self.widen(self.second_norm(tokens))))


class Transformer(nn.Module):
    """Takes standardised pictures with a fourth plane that is 1 where nothing is known."""

    def __init__(self, token_px: int, window_px: int) -> None:
        super().__init__()
        side = window_px // token_px
        self.embed = nn.Conv2d(4, WIDTH, token_px, token_px)
        self.places = nn.Parameter(torch.zeros(1, WIDTH, side, side))
        self.summary = nn.Parameter(torch.zeros(1, 1, WIDTH))
        self.blocks = nn.ModuleList(Block() for _ in range(DEPTH))

    def forward(self, picture: Tensor) -> Tensor:
        """[n, taps x width, rows of tokens, columns of tokens]."""
        cells = self.embed(picture)
        count, _, rows, columns = cells.shape
        tokens = (cells + self.places[:, :, :rows, :columns]).flatten(2).transpose(1, 2)
        tokens, taps = torch.cat([self.summary.expand(count, 1, WIDTH), tokens], 1), []
        for number, block in enumerate(self.blocks):
            tokens = block(tokens)
            if number in TAPS:
                taps.append(functional.layer_norm(tokens[:, 1:], (WIDTH,)))
        return torch.cat(taps, 2).transpose(1, 2).reshape(count, len(TAPS) * WIDTH, rows, columns)
