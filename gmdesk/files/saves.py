"""A campaign as JSON text, and back."""

import json
from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError

from gmdesk.campaign.state import FORMAT, Campaign
from gmdesk.files import migrations
from gmdesk.files.disk import MOST_MEGABYTES, decode
from gmdesk.rules.model import Frozen, Refusal
from gmdesk.rules.shadowrun.runner import Runner

MOST_VALUES = 2_000_000
_LONG = ("runners", "journal")


def _listed(name: str, parts: Iterable[Frozen]) -> str:
    dumped = (f"\n{part.model_dump_json(indent=2, exclude_defaults=True)}" for part in parts)
    return f'  "{name}": [{",".join(dumped)}'.replace("\n", "\n    ") + "\n  ]"


def dump(campaign: Campaign) -> bytes:
    """Long lists go piece by piece: one long dump would stall the GUI, even from a thread."""
    head = campaign.model_dump_json(indent=2, exclude=set(_LONG)).removesuffix("\n}")
    lists = (_listed(name, getattr(campaign, name)) for name in _LONG)
    return (",\n".join([head, *lists]) + "\n}\n").encode()


def check_size(data: bytes) -> None:
    """Millions of tiny values would take gigabytes to read, however small their file."""
    if len(data) > MOST_MEGABYTES * 2**20:
        raise Refusal(f"it is over the limit of {MOST_MEGABYTES} MB")
    if len(data) > MOST_VALUES and sum(map(data.count, (b",", b"[", b"{"))) > MOST_VALUES:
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
