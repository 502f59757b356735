"""Format 1's runners, projects and catalogue items, changed in place into format 2's."""

from typing import Any

from gmdesk.files.saves.migrations.released_defaults import filled

Document = dict[str, Any]


def update_campaign(saved: Document) -> None:
    for runner in saved["runners"]:
        update_runner(runner)
    for project in saved["projects"]:
        model_name = "Implant" if "kind" in project["item"] else "Gear"
        project["item"] = filled(project["item"], model_name, "projects > item > ")
    update_catalogue_items(saved["house_rules"]["items"])


def update_runner(runner: Document) -> None:
    """A runner is the same in both formats."""


def update_catalogue_items(items: list[Document]) -> None:
    """An item is the same in both formats."""
