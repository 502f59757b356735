"""Reading and writing bytes, with every failure worded for the GM."""

import glob
import logging
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pydantic import ValidationError

from gmdesk.rules.model import Refusal
from gmdesk.rules.wording import explain

MOST_MEGABYTES = 64
_ON_WINDOWS = sys.platform == "win32"
_PAUSES = (0.01, 0.03, 0.1, 0.3)  # in seconds, between tries at replacing a file on Windows
logging.getLogger("bs4").addHandler(logging.NullHandler())  # or it remarks on junk, on stderr


class FileProblem(Refusal):
    """A refusal whose message is one line: the file's name, and what is wrong with it."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path.name or path}: {' '.join(cause.split())}")
        self.path = path


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Name the file in whatever goes wrong inside."""
    try:
        yield
    except FileProblem:
        raise
    except Refusal as error:
        raise FileProblem(path, str(error)) from error
    except ValidationError as error:
        raise FileProblem(path, explain(error)) from error
    except FileNotFoundError as error:
        raise FileProblem(path, f"it cannot be found in {path.absolute().parent}") from error
    except OSError as error:
        raise FileProblem(path, error.strerror or str(error)) from error


def read(path: Path, most_megabytes: int = MOST_MEGABYTES) -> bytes:
    with about(path), path.open("rb") as file:
        data = file.read(most_megabytes * 2**20 + 1)
    if len(data) > most_megabytes * 2**20:
        raise FileProblem(path, f"it is over the limit of {most_megabytes} MB")
    return data


def decode(data: bytes) -> str:
    """The text in bytes that are UTF-8, UTF-16 with its byte order mark, or Windows-1252."""
    from bs4 import UnicodeDammit

    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""


def _temporary_prefix(path: Path) -> str:
    return f".{path.name[:80]}."  # cut short, to stay within the limit on a name's length


def _replace_on_windows(path: Path, temporary: Path) -> None:
    """Windows replaces no file that is open, and scanners and sync tools open each new one."""
    for pause in (*_PAUSES, 0):
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(pause)
    raise FileProblem(path, "it is open in another program, or it is read-only")


def write(path: Path, data: bytes) -> None:
    """Replace a file in one step: whatever happens, it is either the old one or the new one."""
    path = path.resolve()
    temporary = path.with_name(f"{_temporary_prefix(path)}{secrets.token_hex(4)}.tmp")
    with about(path):
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if _ON_WINDOWS:
                _replace_on_windows(path, temporary)
            else:
                with suppress(OSError):  # there may be no old file, or no modes on this disk
                    shutil.copymode(path, temporary)
                temporary.replace(path)
        finally:
            with suppress(OSError):
                temporary.unlink()


def write_in_folder(path: Path, data: bytes) -> None:
    """As `write`, first making the folder and any above it."""
    with about(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write(path, data)


def sweep(path: Path) -> None:
    """Remove what a write to this file left behind when it was killed."""
    pattern = glob.escape(_temporary_prefix(path)) + "[0-9a-f]" * 8 + ".tmp"
    with suppress(OSError):
        for leftover in path.parent.glob(pattern):
            leftover.unlink()
