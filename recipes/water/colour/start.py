"""The colour network with DINOv2-small's weights in its encoder."""

from __future__ import annotations

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

from rs_deep.water.colour_network import ColourNetwork
from rs_deep.water.transformer import WIDTH

_PATCH_PX = 14
_PARTS = {
    "first_norm": "norm1",
    "second_norm": "norm2",
    "answer": "attention.output.dense",
    "widen": "mlp.fc1",
    "narrow": "mlp.fc2",
}


def download_weights() -> dict[str, Tensor]:
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    return load_file(hf_hub_download("facebook/dinov2-small", "model.safetensors", revision="main"))


@torch.no_grad()
def pretrained(weights: Mapping[str, Tensor], token_px: int, window_px: int) -> ColourNetwork:
    network = ColourNetwork(token_px, window_px)
    encoder = network.encoder
    # Resampling a token's pixels to the 14 that DINOv2 knows is linear, so it folds into the kernel.
    resample = functional.interpolate(torch.eye(token_px)[None], _PATCH_PX, mode="linear")[0]
    kernel = resample @ weights["embeddings.patch_embeddings.projection.weight"].flip(1) @ resample.T
    encoder.embed.weight.copy_(functional.pad(kernel, (0, 0, 0, 0, 0, 1)))
    encoder.embed.bias.copy_(weights["embeddings.patch_embeddings.projection.bias"])
    places = weights["embeddings.position_embeddings"]
    encoder.summary.copy_(weights["embeddings.cls_token"] + places[:, :1])
    grid = places[0, 1:].T.reshape(1, WIDTH, 37, 37)
    encoder.places.copy_(functional.interpolate(grid, encoder.places.shape[2:], mode="bicubic"))
    for number, block in enumerate(encoder.blocks):
        layer = f"encoder.layer.{number}"
        state = {"first_gain": weights[f"{layer}.layer_scale1.lambda1"]}
        state["second_gain"] = weights[f"{layer}.layer_scale2.lambda1"]
        for kind in ("weight", "bias"):
            state.update({f"{ours}.{kind}": weights[f"{layer}.{theirs}.{kind}"] for ours, theirs in _PARTS.items()})
            asked = [weights[f"{layer}.attention.attention.{part}.{kind}"] for part in ("query", "key", "value")]
            state[f"ask.{kind}"] = torch.cat(asked)
        block.load_state_dict(state)
    return network
