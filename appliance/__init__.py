"""Clinicline, a telephone receptionist on one box."""

import os

# Set before any library loads, and inherited by every worker process. ONNX Runtime and the hub
# client report usage by default; BLAS thread pools only compete with the models for cores.
os.environ.update(
    ORT_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_HUB_OFFLINE="1",
    OPENBLAS_NUM_THREADS="1",
    TOKENIZERS_PARALLELISM="false",
)
