"""Set gmdesk up in this checkout and run it. Needs only Python 3.11 or later.

python3 packaging/start.py [ARGUMENTS]   open the app, or run one of its commands
python3 packaging/start.py test          run the tests
python3 packaging/start.py bench         run the benchmarks
python3 packaging/start.py pictures      redraw the manual's pictures
python3 packaging/start.py bundle        build the app for people who have no Python
"""

import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"

DEVELOPER_COMMANDS = {
    "test": ["-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"],
    "bench": ["-m", "tests.benchmarks"],
    "pictures": ["-m", "tests.pictures"],
    "bundle": ["packaging/bundle.py"],
}

# What Qt's wheels expect a Linux system to have, and the Debian package that holds each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}


def run(*command: object) -> None:
    words = [str(word) for word in command]
    # Set-up talks on stderr, so that the output of `show --json` stays one JSON object.
    if subprocess.call(words, stdout=sys.stderr):
        sys.exit(f"gmdesk could not be set up: this failed: {' '.join(words)}")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def agreed(question: str) -> bool:
    return sys.stdin.isatty() and input(f"{question} [Y/n] ").strip().lower() in ("", "y", "yes")


def install_system_packages() -> bool:
    """Install what Linux lacks, or name it. True once nothing is missing."""
    if not sys.platform.startswith("linux"):
        return True
    missing = {name: package for name, package in QT_LIBRARIES.items() if not loads(name)}
    if importlib.util.find_spec("ensurepip") is None:
        missing["Python's venv module"] = f"python3.{sys.version_info.minor}-venv"
    if not missing:
        return True
    if not shutil.which("apt-get"):
        print(f"Install these with your package manager: {', '.join(missing)}", file=sys.stderr)
        return False
    packages = " ".join(missing.values())
    sudo = ["sudo"] if os.geteuid() else []
    if sudo and not agreed(f"gmdesk needs these system packages: {packages}. Install them?"):
        print(f"To install what is missing: sudo apt-get install {packages}", file=sys.stderr)
        return False
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One unreachable third-party source fails the update, yet leaves the install possible.
    subprocess.call([*apt, "update"], stdout=sys.stderr)
    run(*apt, "install", "-y", "--no-install-recommends", *missing.values())
    return True


def set_up(for_developer: bool) -> None:
    # The second of these holds the version.
    project = b"".join(
        (ROOT / name).read_bytes() for name in ("pyproject.toml", "gmdesk/__init__.py")
    )
    state = hashlib.sha256(project + os.fsencode(ROOT)).hexdigest()
    installed = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    if state in installed and ("dev" in installed or not for_developer):
        return
    print("Setting gmdesk up. This takes a minute or two, once.", file=sys.stderr)
    complete = install_system_packages()
    if not STAMP.exists() or not PYTHON.exists():
        run(sys.executable, "-m", "venv", "--clear", VENV)
    target = f"{ROOT}[dev]" if for_developer else ROOT
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target)
    # As pip does for a wheel; without it, every start may have to compile the source again.
    run(PYTHON, "-m", "compileall", "-q", ROOT / "gmdesk")
    STAMP.write_text(f"{state} {'dev' if for_developer else 'app'}" if complete else "")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - older Pythons must reach this message
        sys.exit("gmdesk needs Python 3.11 or later: https://www.python.org/downloads/")
    command = DEVELOPER_COMMANDS.get(arguments[0]) if arguments else None
    set_up(for_developer=command is not None)
    if command:
        return subprocess.call([str(PYTHON), *command, *arguments[1:]], cwd=ROOT)
    return subprocess.call([str(PYTHON), "-m", "gmdesk", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
