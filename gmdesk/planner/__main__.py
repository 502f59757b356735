"""The planner's child process: a problem in on stdin, and a JSON line out for each better plan."""

import json
import os
import pickle
import sys
import threading
import time

from gmdesk.planner.solve import improving

HEARTBEAT = 0.25  # seconds
_speaking = threading.Lock()


def _say(line: str) -> None:
    try:
        with _speaking:
            print(line, flush=True)
    except OSError:  # nobody is listening: the app is gone
        os._exit(0)


def _beat() -> None:
    while True:
        time.sleep(HEARTBEAT)
        _say("")


def main() -> None:
    problem, start, seconds, seed = pickle.load(sys.stdin.buffer)
    if sys.platform != "win32":
        os.nice(5)  # the GUI comes first
    threading.Thread(target=_beat, daemon=True).start()
    for plan, proven in improving(problem, start, seconds, seed):
        _say(json.dumps([plan, proven]))
    os._exit(0)  # there is nothing to tidy, and the heartbeat may hold stdout


if __name__ == "__main__":
    main()
