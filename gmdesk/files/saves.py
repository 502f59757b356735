"""A campaign as JSON text, and back."""

import json
from collections.abc import Iterable, Iterator
from threading import Lock
from typing import Any

from pydantic import ValidationError

from gmdesk.campaign.state import FORMAT, Campaign
from gmdesk.files import migrations
from gmdesk.files.disk import MOST_MEGABYTES, decode
from gmdesk.rules.model import Frozen, Refusal
from gmdesk.rules.shadowrun.runner import Runner

MOST_VALUES = 2_000_000
_SLICE = 2**18  # bytes that are counted at a time, so that other threads get their turn
_Dumped = dict[int, tuple[Frozen, bytes]]  # by identity, which holding the part keeps its own
_last_dumped: _Dumped = {}
_dumping = Lock()


def _listed(name: str, parts: Iterable[Frozen], depth: int, kept: _Dumped) -> Iterator[bytes]:
    margin = "\n" + "  " * depth
    yield f'{margin}"{name}": ['.encode()
    for at, part in enumerate(parts):
        if id(part) not in _last_dumped:
            text = f"\n{part.model_dump_json(indent=2, exclude_defaults=name != 'maps')}"
            kept[id(part)] = part, text.replace("\n", f"{margin}  ").encode()
        yield b"," * bool(at)
        yield kept.setdefault(id(part), _last_dumped.get(id(part), (part, b"")))[1]
    yield f"{margin}]".encode()


def dump(campaign: Campaign) -> bytes:
    """Long lists go piece by piece, and a piece that has not changed is not dumped again.

    One long dump would hold the interpreter, and so stall the GUI, even from a thread.
    """
    kept: _Dumped = {}
    long: Any = {"runners": True, "journal": True, "city": {"maps"}}
    rest = campaign.model_dump_json(indent=2, exclude=long).encode().removesuffix(b"\n}")
    head, city, tail = rest.partition(b'\n  "city": {')
    with _dumping:
        pieces = [head, city, *_listed("maps", campaign.city.maps, 2, kept), b",", tail]
        for name in ("runners", "journal"):
            pieces += [b",", *_listed(name, getattr(campaign, name), 1, kept)]
        _last_dumped.clear()
        _last_dumped.update(kept)
    return b"".join([*pieces, b"\n}\n"])


def check_size(data: bytes) -> None:
    """Millions of tiny values would take gigabytes to read, however small their file."""
    if len(data) > MOST_MEGABYTES * 2**20:
        raise Refusal(f"it is over the limit of {MOST_MEGABYTES} MB")
    slices = range(0, len(data) if len(data) > MOST_VALUES else 0, _SLICE)
    if sum(data.count(mark, at, at + _SLICE) for at in slices for mark in b",[{") > MOST_VALUES:
        raise Refusal(f"it is over the limit of {MOST_VALUES:,} values")


def format_of(data: bytes) -> object:
    """Of a save that loads."""
    return FORMAT if data.startswith(b'{\n  "format": %d,' % FORMAT) else parse_json(data)["format"]


def parse_json(data: bytes) -> Any:
    check_size(data)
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


def is_campaign(document: object) -> bool:
    return isinstance(document, dict) and "format" in document and not is_runner(document)


def is_runner(document: object) -> bool:
    return isinstance(document, dict) and {"format", "runner"} <= document.keys()


def load(data: bytes) -> Campaign:
    check_size(data)
    try:
        campaign = Campaign.model_validate_json(data)
    except ValidationError:
        pass
    else:
        if "format" in campaign.model_fields_set:
            return campaign
    # The slow way round finds out what is wrong, or reads a file that an editor has re-encoded.
    return from_document(parse_json(data))


def from_document(document: Any) -> Campaign:
    if not is_campaign(document):
        raise Refusal("this is not a gmdesk campaign")
    return Campaign.model_validate(migrations.current(document))


def schema() -> dict[str, Any]:
    described = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return described | Campaign.model_json_schema() | {"required": ["format", "name"]}


class _RunnerFile(Frozen):
    format: int = FORMAT
    runner: Runner


def dump_runner(runner: Runner) -> bytes:
    """A runner alone, to pass to their player. The GM's notes stay behind."""
    return f"{_RunnerFile(runner=runner.but(notes='')).model_dump_json(indent=2)}\n".encode()


def runner_from(document: Any) -> Runner:
    return _RunnerFile.model_validate(migrations.current(document)).runner
