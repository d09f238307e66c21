"""ONNX models that were made with other tools."""
