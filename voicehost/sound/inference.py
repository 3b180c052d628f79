"""The one way in to onnxruntime, which runs the detector, Piper and the sentence model."""

from typing import Any

from voicehost.sound.cpp_runtime import require_cpp_runtime


def runtime() -> Any:
    """The `onnxruntime` module, with its telemetry off."""
    require_cpp_runtime()
    import onnxruntime

    # ORT_DISABLE_TELEMETRY is set already, but builds that report to Windows itself ignore it.
    onnxruntime.disable_telemetry_events()
    return onnxruntime


def frugal_options() -> Any:
    """A session's options for one thread, which keeps no memory between runs."""
    options = runtime().SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 3
    return options


def open_session(model: str | bytes, options: Any) -> Any:
    return runtime().InferenceSession(model, options, ["CPUExecutionProvider"])
