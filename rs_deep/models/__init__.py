"""The model file and its card, the bundled catalogue, and onnxruntime sessions."""
