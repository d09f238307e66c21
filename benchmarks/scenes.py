"""The scene models' accuracy through their files: python -m benchmarks.scenes SETS AID_JM_NET.

SETS holds ucmerced.zip, eurosat.zip and aid.zip, as recipes.scenes.pack writes them.
"""

from __future__ import annotations

import csv
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Container
from pathlib import Path
from zipfile import ZipFile

import numpy as np
from sklearn.svm import SVC

from recipes.scenes.sets import read_set
from rs_deep import Feedback, classify_images, read_card, train_scenes
from rs_deep.engine.stream import stream
from rs_deep.models.catalogue import find_model
from rs_deep.scenes.cluster_svm import cluster_svm, neighbour_scores
from rs_deep.scenes.model import SceneModel

_BUNDLED = {
    "ucmerced": ("scenes-aerial", "scenes-aerial-jmnet"),
    "eurosat": ("scenes-satellite", "scenes-satellite-jmnet"),
}


def unpack(archive: Path, split: str, folder: Path, most: int = 10**9, only: Container[str] | None = None) -> Path:
    """At most so many images of each class, drawn at random."""
    taken: Counter[str] = Counter()
    with ZipFile(archive) as files:
        names = sorted(name for name in files.namelist() if name.startswith(split + "/") and name.endswith(".jpg"))
        for name in np.random.default_rng(0).permutation(names).tolist():
            taken[name.split("/")[1]] += 1
            if taken[name.split("/")[1]] <= most and (only is None or name.split("/")[1] in only):
                files.extract(name, folder / archive.stem)
    return folder / archive.stem / split


def accuracy(folder: Path, model: str | Path) -> str:
    """A model's classes are in the order of the folders' names."""
    table = folder.parent / "classes.csv"
    classify_images(folder, table, model=model)
    folders, classes = sorted(path.name for path in folder.iterdir()), read_card(find_model(model)).classes
    names = {name: item.name for name, item in zip(folders, classes)}
    rows = list(csv.DictReader(table.read_text().splitlines()))
    truth = [names[row["file"].split("/")[0]] for row in rows]
    right = np.mean([name == row["class"] for name, row in zip(truth, rows)])
    own = np.mean([name == row["class" if row["class"] in truth else "runner_up"] for name, row in zip(truth, rows)])
    uncertain = np.mean([row["uncertain"] == "1" for row in rows])
    return f"{own:.2%} of {len(rows)} on its own classes, {right:.2%} on all, {uncertain:.1%} uncertain"


def _features(model: SceneModel, archive: Path, split: str, every: int) -> tuple[np.ndarray, np.ndarray]:
    images, labels, _ = read_set(archive, split, model.side)
    batches = [part.numpy() for part in images[::every].split(16)]
    return np.concatenate(list(stream(batches, lambda batch: model.run(batch, ["features"])[0], Feedback()))), labels[
        ::every
    ].numpy()


def clustered(archive: Path, file: str, every: int) -> None:
    """The paper's protocol: a kernel SVM on JM-Net's 2,048 features, of each test image or only of the centres.

    The times are CPU seconds for the test split, and include the clustering.
    """
    model = SceneModel.load(file, None)
    train, known = _features(model, archive, "train", every)
    start = time.process_time()
    test, truth = _features(model, archive, "test", 1)
    cells = [archive.stem, str(len(known)), f"{time.process_time() - start:.0f} s"]
    train, test = (np.sqrt(part[:, -2048:]) for part in (train, test))
    svm, classes = SVC(C=30).fit(train, known), known.max() + 1
    ways = [
        lambda: svm.predict(test),
        lambda: cluster_svm(test, svm.predict, classes, Feedback()),
        lambda: cluster_svm(test, svm.predict, classes, Feedback(), 2),
        lambda: neighbour_scores(test, svm.decision_function(test), Feedback()).argmax(axis=1),
    ]
    for way in ways:
        start = time.process_time()
        cells.append(f"{np.mean(way() == truth):.1%}, {time.process_time() - start:.2f} s")
    print("|", " | ".join(cells), "|", flush=True)


def main(sets: Path, aid_jm_net: Path) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, models in _BUNDLED.items():
            test = unpack(sets / f"{name}.zip", "test", folder)
            for model in models:
                print(f"{name}, {model}: {accuracy(test, model)}", flush=True)
        few, test = unpack(sets / "aid.zip", "train", folder, 10), unpack(sets / "aid.zip", "test", folder)
        print(f"AID, JM-Net: {accuracy(test, aid_jm_net)}", flush=True)
        start = time.perf_counter()
        train_scenes(few, None, folder / "few.onnx")
        print(
            f"AID, ten a class, trained in {time.perf_counter() - start:.1f} s: {accuracy(test, folder / 'few.onnx')}"
        )
    print("\n| Set | Examples | Network | SVM | Cluster-SVM, n/8 | n/2 | neighbours |")
    clustered(sets / "ucmerced.zip", "scenes-aerial-jmnet", 2)
    clustered(sets / "eurosat.zip", "scenes-satellite-jmnet", 8)
    clustered(sets / "aid.zip", str(aid_jm_net), 6)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
