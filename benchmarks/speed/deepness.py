"""The Deepness plugin itself, with its dialog's defaults, as a program: RASTER MODEL.

`RSDEEP_DEEPNESS` names the `src` folder of its source, in which OpenCV must be installed too.
"""

from __future__ import annotations

import os
import sys
import time
from importlib import import_module
from typing import Any

SOURCE = os.environ.get("RSDEEP_DEEPNESS")


def main(raster: str, model: str) -> None:
    from qgis.core import QgsApplication, QgsRasterLayer

    def part(name: str) -> Any:
        return import_module(f"deepness.{name}")

    sys.path.append(SOURCE or "")
    application = QgsApplication([], True)
    application.initQgis()
    layer, channels, overlap = (
        QgsRasterLayer(raster),
        part("common.channels_mapping"),
        part("common.processing_overlap"),
    )
    mapping = channels.ChannelsMapping()
    mapping.set_image_channels([channels.ImageChannelStandaloneBand(n + 1, "") for n in range(layer.bandCount())])
    mapping.set_number_of_model_inputs_same_as_image_channels()
    settings = part("common.processing_parameters.segmentation_parameters").SegmentationParameters(
        resolution_cm_per_px=100 * layer.rasterUnitsPerPixelX(),
        processed_area_type=part(
            "common.processing_parameters.map_processing_parameters"
        ).ProcessedAreaType.ENTIRE_LAYER,
        tile_size_px=512,
        batch_size=1,
        local_cache=False,
        input_layer_id=layer.id(),
        mask_layer_id=None,
        processing_overlap=overlap.ProcessingOverlap(
            overlap.ProcessingOverlapOptions.OVERLAP_IN_PERCENT, percentage=15
        ),
        input_channels_mapping=mapping,
        postprocessing_dilate_erode_size=9,
        model=part("processing.models.segmentor").Segmentor(model),
        pixel_classification__probability_threshold=0.5,
    )
    mapper = part("processing.map_processor.map_processor_segmentation").MapProcessorSegmentation
    start, task = time.perf_counter(), mapper(rlayer=layer, vlayer_mask=None, map_canvas=None, params=settings)
    task.run()
    print(task.get_result_img().shape, "seconds", time.perf_counter() - start, flush=True)
    os._exit(0)  # QGIS does not like to be torn down by Python


if __name__ == "__main__":
    main(*sys.argv[1:])
