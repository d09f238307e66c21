"""The scene models' accuracy through their files: python -m benchmarks.scenes SETS [AID_JM_NET_FILE].

SETS holds ucmerced.zip, eurosat.zip and aid.zip, as recipes.scenes.pack writes them.
"""

from __future__ import annotations

import csv
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from zipfile import ZipFile

import numpy as np

from recipes.scenes.sets import read_set
from rs_deep import Feedback, classify_images, read_card, train_scenes
from rs_deep.engine.stream import stream
from rs_deep.models.catalogue import find_model
from rs_deep.scenes.cluster_svm import cluster_scores, neighbour_scores
from rs_deep.scenes.head import Head
from rs_deep.scenes.model import SceneModel

_BUNDLED = {
    "ucmerced": ("scenes-aerial", "scenes-aerial-jmnet"),
    "eurosat": ("scenes-satellite", "scenes-satellite-jmnet"),
}


def unpack(archive: Path, split: str, folder: Path, most: int = 10**9) -> Path:
    """At most so many images of each class, drawn at random."""
    taken: Counter[str] = Counter()
    with ZipFile(archive) as files:
        names = sorted(name for name in files.namelist() if name.startswith(split + "/") and name.endswith(".jpg"))
        for name in np.random.default_rng(0).permutation(names).tolist():
            taken[name.split("/")[1]] += 1
            if taken[name.split("/")[1]] <= most:
                files.extract(name, folder / archive.stem)
    return folder / archive.stem / split


def accuracy(folder: Path, model: str | Path) -> str:
    """A model's classes are in the order of the folders' names."""
    table = folder.parent / "classes.csv"
    classify_images(folder, table, model=model)
    names = dict(zip(sorted(path.name for path in folder.iterdir()), read_card(find_model(model)).classes))
    rows = list(csv.DictReader(table.read_text().splitlines()))
    right = np.mean([names[row["file"].split("/")[0]].name == row["class"] for row in rows])
    return f"{right:.2%} of {len(rows)}, {np.mean([row['uncertain'] == '1' for row in rows]):.1%} uncertain"


def _features(model: SceneModel, archive: Path, split: str, every: int) -> tuple[np.ndarray, np.ndarray]:
    images, labels, _ = read_set(archive, split, model.side)
    batches = [part.numpy() for part in images[::every].split(16)]
    return np.concatenate(list(stream(batches, lambda batch: model.run(batch, ["features"])[0], Feedback()))), labels[
        ::every
    ].numpy()


def cluster_svm(archive: Path, file: str | Path, every: int) -> None:
    """The paper's protocol: an SVM on JM-Net's 2,048 features, and the test images clustered."""
    model = SceneModel.load(file, None)
    (train, known), (test, truth) = _features(model, archive, "train", every), _features(model, archive, "test", 1)
    train, test, few = train[:, -2048:], test[:, -2048:], np.unique(known, return_index=True)[1][:, None] + np.arange(3)
    for label, chosen in ((f"{len(known)} examples", slice(None)), ("3 a class", few.ravel())):
        scores = Head.fit(train[chosen], known[chosen], known.max() + 1)(test)[0]
        forms = [
            scores,
            *(cluster_scores(test, scores, Feedback(), size) for size in (8, 2)),
            neighbour_scores(test, scores, Feedback()),
        ]
        print(
            f"| {archive.stem}, {label} | "
            + " | ".join(f"{np.mean(form.argmax(1) == truth):.1%}" for form in forms)
            + " |"
        )


def main(sets: Path, aid_model: Path | None = None) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, models in _BUNDLED.items():
            test = unpack(sets / f"{name}.zip", "test", folder)
            for model in models:
                print(f"{name}, {model}: {accuracy(test, model)}", flush=True)
        few, test = unpack(sets / "aid.zip", "train", folder, 10), unpack(sets / "aid.zip", "test", folder)
        start = time.perf_counter()
        train_scenes(few, None, folder / "few.onnx")
        print(
            f"AID, ten a class, trained in {time.perf_counter() - start:.1f} s: {accuracy(test, folder / 'few.onnx')}"
        )
    print("\n| JM-Net's features | SVM | Cluster-SVM, n/8 | n/2 | neighbours |")
    cluster_svm(sets / "ucmerced.zip", "scenes-aerial-jmnet", 2)
    if aid_model:
        cluster_svm(sets / "aid.zip", aid_model, 6)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
