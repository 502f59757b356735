"""How long each refusal takes, and how much memory, in a process of its own."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks.measure import report
from tests.oversized import COSTLY, PAST_A_LIMIT

SHOW = """
import sys
from gmdesk.cli import main
from tests.benchmarks.memory import peak_megabytes
print(main(["show", sys.argv[1]]), peak_megabytes())
"""

if __name__ == "__main__":
    figures = {}
    for name, (make, cause) in (PAST_A_LIMIT | COSTLY).items():
        file = Path(os.environ["GMDESK_HOME"]) / name
        file.write_bytes(make())
        began = time.perf_counter()
        done = subprocess.run([sys.executable, "-c", SHOW, file], capture_output=True, text=True)
        assert done.stdout.startswith("1 ") and re.search(cause, done.stderr), (
            name,
            done.stderr[-300:],
        )
        figures[name] = time.perf_counter() - began, float(done.stdout.split()[1])
        file.unlink()
    for at, (unit, most) in enumerate((("s", 5), ("MB", 1500))):
        name = max(figures, key=lambda each: figures[each][at])
        report(
            f"The costliest of {len(figures)} refusals: {name}",
            figures[name][at],
            unit,
            at_most=most,
        )
