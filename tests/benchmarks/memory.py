"""This process's memory, as Linux reports it. Elsewhere the figures are not a number."""

import ctypes
import re
from pathlib import Path

STATUS = Path("/proc/self/status")


def _megabytes(field):
    if not STATUS.exists():
        return float("nan")
    return int(re.search(rf"{field}:\s*(\d+)", STATUS.read_text())[1]) / 1024


def peak_megabytes():
    return _megabytes("VmHWM")


def megabytes_in_use():
    """glibc keeps a varying 10 to 25 MB that has been freed, so that is handed back first."""
    if STATUS.exists():
        ctypes.CDLL(None).malloc_trim(0)
    return _megabytes("VmRSS")
