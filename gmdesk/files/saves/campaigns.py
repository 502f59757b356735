"""A campaign as JSON text, and back."""

from collections.abc import Iterable, Iterator
from threading import Lock
from typing import Any, NamedTuple

from pydantic import ValidationError

from gmdesk.campaign.state import FORMAT, Campaign
from gmdesk.files.disk import MOST_MEGABYTES
from gmdesk.files.saves import migrations
from gmdesk.files.saves.json_text import check_value_count, count_values, parse_json
from gmdesk.files.saves.runners import is_runner
from gmdesk.rules.model import Frozen, Refusal


class _Piece(NamedTuple):
    text: bytes
    values: int
    part: Frozen | None = None  # held, so that nothing else can come by its identity


_last_dumped: dict[int, _Piece] = {}
_dumping = Lock()


def _piece(text: str, part: Frozen | None = None) -> _Piece:
    return _Piece(data := text.encode(), count_values(data), part)


def _listed(name: str, parts: Iterable[Frozen], depth: int, after: str) -> Iterator[_Piece]:
    margin = "\n" + "  " * depth
    yield _piece(f'{margin}"{name}": [')
    for at, part in enumerate(parts):
        yield _piece("," * bool(at))
        if (piece := _last_dumped.get(id(part))) is None:
            text = f"\n{part.model_dump_json(indent=2, exclude_defaults=name != 'maps')}"
            piece = _piece(text.replace("\n", f"{margin}  "), part)
        yield piece
    yield _piece(f"{margin}]{after}")


def dump(campaign: Campaign) -> bytes:
    """Long lists go piece by piece, and a piece that has not changed is not dumped again.

    One long dump would hold the interpreter, and so stall the GUI, even from a thread.
    """
    long: Any = {"runners": True, "journal": True, "city": {"maps"}}
    rest = campaign.model_dump_json(indent=2, exclude=long).removesuffix("\n}")
    head, city, tail = rest.partition('\n  "city": {')
    with _dumping:
        pieces = [
            _piece(head + city),
            *_listed("maps", campaign.city.maps, 2, f",{tail},"),
            *_listed("runners", campaign.runners, 1, ","),
            *_listed("journal", campaign.journal, 1, "\n}\n"),
        ]
        _last_dumped.clear()
        _last_dumped.update({id(piece.part): piece for piece in pieces if piece.part})
    # Past either limit, it would not open again.
    if sum(len(piece.text) for piece in pieces) > MOST_MEGABYTES * 2**20:
        raise Refusal(f"it would be over the limit of {MOST_MEGABYTES} MB")
    check_value_count(sum(piece.values for piece in pieces))
    return b"".join(piece.text for piece in pieces)


def format_of(data: bytes) -> object:
    """Of a save that loads."""
    return FORMAT if data.startswith(b'{\n  "format": %d,' % FORMAT) else parse_json(data)["format"]


def is_campaign(document: object) -> bool:
    return isinstance(document, dict) and "format" in document and not is_runner(document)


def load(data: bytes) -> Campaign:
    check_value_count(count_values(data))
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
