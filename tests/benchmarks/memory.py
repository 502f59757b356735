"""This process's memory, as Linux reports it. Elsewhere the figures are not a number."""

import re
from pathlib import Path

STATUS = Path("/proc/self/status")


def _megabytes(field):
    if not STATUS.exists():
        return float("nan")
    return int(re.search(rf"{field}:\s*(\d+)", STATUS.read_text())[1]) / 1024


def peak_megabytes():
    return _megabytes("VmHWM")


def megabytes():
    return _megabytes("VmRSS")
