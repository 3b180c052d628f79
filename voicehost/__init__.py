"""A game host you talk to. The public Python surface is `__version__` and `cli.main`."""

import os

__version__ = "0.2.0"

# Set before numpy and onnxruntime load: their thread pools fight over a small machine's
# cores, and onnxruntime would otherwise use the network.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
