"""The Runners page's commands."""

from collections.abc import Iterator
from functools import partial

from gmdesk.campaign import runners
from gmdesk.ui.shell.desk import Desk, Findable


def register(desk: Desk) -> None:
    def add_runner() -> None:
        if desk.document.do(runners.add_runner):
            desk.go_to("runners", "new runner", desk.campaign.runners[-1].id)

    def find() -> Iterator[Findable]:
        for runner in desk.campaign.runners:
            yield Findable(
                runner.name, "Runner", partial(desk.go_to, "runners", "runner", runner.id)
            )

    desk.commands.section("Runners")
    desk.commands.add("runners.add", "New runner", add_runner, icon="plus")
    desk.finders.append(find)
