"""A runner alone in a file, to pass between a player and the GM."""

from typing import Any

from gmdesk.campaign.state import FORMAT
from gmdesk.files.saves import migrations
from gmdesk.rules.model import Frozen
from gmdesk.rules.shadowrun.character.runner import PlayersRunner, Runner
from gmdesk.rules.shadowrun.gear import gifts


def is_runner(document: object) -> bool:
    """Whether parsed JSON is a runner file, rather than a campaign or anything else."""
    return isinstance(document, dict) and {"format", "runner"} <= document.keys()


class _RunnerFile(Frozen):
    """All that a runner file holds."""

    format: int = FORMAT
    runner: Runner


def dump_runner(runner: PlayersRunner) -> bytes:
    """A runner alone, to pass to their player. The links of its gifts stay behind."""
    file = _RunnerFile(runner=gifts.unlinked(runner))
    return f"{file.model_dump_json(indent=2)}\n".encode()


def runner_from(document: Any) -> Runner:
    """The runner in a parsed runner file of any format."""
    current = migrations.up_to_date(document, migrations.RUNNER_FILE)
    return _RunnerFile.model_validate(current).runner
