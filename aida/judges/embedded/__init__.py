"""Judges that run small ONNX models on the CPU. No text leaves the machine."""
