"""Reading JSON within limits, with the place and cause of whatever is wrong."""

import json
from typing import Any

from gmdesk.files.disk import decode
from gmdesk.rules.model import Refusal

MOST_VALUES = 2_000_000
_SLICE = 2**18  # bytes that are counted at a time, so that other threads get their turn


def count_values(data: bytes) -> int:
    """About how many values some JSON holds, going by its commas and opening brackets."""
    starts = range(0, len(data), _SLICE)
    return sum(data.count(mark, start, start + _SLICE) for start in starts for mark in b",[{")


def check_value_count(count: int) -> None:
    """Refuse millions of tiny values, which would take gigabytes to read from a small file."""
    if count > MOST_VALUES:
        raise Refusal(f"it is over the limit of {MOST_VALUES:,} values")


def parse_json(data: bytes) -> Any:
    """The document in a file's bytes. Refuses with the place and cause of any fault."""
    check_value_count(count_values(data))
    if not data.strip():
        raise Refusal("the file is empty")
    if not data.strip(b"\0"):
        raise Refusal("the file holds only zeros, as after a power cut")
    text = decode(data)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "the file is cut off" if cut else f"this is not valid JSON ({error.msg})"
        raise Refusal(f"line {error.lineno}, column {error.colno}: {cause}") from error
    except (RecursionError, ValueError) as error:
        raise Refusal("its JSON is nested too deeply, or holds too long a number") from error
