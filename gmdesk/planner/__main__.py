"""The planner's child process: a problem in on stdin, and a JSON line out for each better plan."""

import json
import os
import pickle
import sys
import threading

from gmdesk.planner.solve import improving


def _die_with_parent() -> None:
    """The parent holds stdin open, so its end means that the parent is gone."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def main() -> None:
    problem, start, seconds, seed = pickle.load(sys.stdin.buffer)
    if sys.platform != "win32":
        os.nice(5)  # the GUI comes first
    threading.Thread(target=_die_with_parent, daemon=True).start()
    for plan, proven in improving(problem, start, seconds, seed):
        print(json.dumps([plan, proven]), flush=True)
    os._exit(0)  # without waiting for a solver thread


if __name__ == "__main__":
    main()
