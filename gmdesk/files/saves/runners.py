"""A runner alone in a file, to pass between a player and the GM."""

from typing import Any

from gmdesk.campaign.state import FORMAT
from gmdesk.files.saves import migrations
from gmdesk.rules.model import Frozen
from gmdesk.rules.shadowrun.character.runner import Runner


def is_runner(document: object) -> bool:
    return isinstance(document, dict) and {"format", "runner"} <= document.keys()


class _RunnerFile(Frozen):
    format: int = FORMAT
    runner: Runner


def dump_runner(runner: Runner) -> bytes:
    """A runner alone, to pass to their player. The GM's notes stay behind."""
    return f"{_RunnerFile(runner=runner.but(notes='')).model_dump_json(indent=2)}\n".encode()


def runner_from(document: Any) -> Runner:
    return _RunnerFile.model_validate(
        migrations.up_to_date(document, migrations.RUNNER_FILE)
    ).runner
