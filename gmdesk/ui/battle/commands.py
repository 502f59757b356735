"""The Battle page's commands."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

from gmdesk.campaign import battles
from gmdesk.rules.pathfinder.armies import Battle, Side
from gmdesk.ui.shell.desk import Desk, Findable


def register(desk: Desk) -> None:
    add, do = desk.commands.add, desk.document.do

    def raging() -> Battle | None:
        battle = desk.campaign.war.battle
        return battle if battle and not battle.result else None

    def shown() -> bool:
        return bool(desk.campaign.war.battle and desk.campaign.war.battle.shown)

    def hint() -> None:
        asked = battles.field(desk.campaign)
        desk.work(
            lambda: import_module("gmdesk.rules.pathfinder.hint").best_answer(asked),
            lambda answer: do(battles.take_the_hint, asked, answer),
        )

    def write_cards(path: Path) -> None:
        from gmdesk.files import unit_cards

        unit_cards.write(path, desk.campaign)

    def find() -> Iterator[Findable]:
        for army in desk.campaign.war.armies:
            yield Findable(army.name, "Army", partial(desk.go_to, "battle", "army", army.id))

    desk.commands.section("Battle")
    add(
        "battle.reveal",
        "Reveal the enemy",
        lambda: do(battles.reveal_enemy, not shown()),
        icon="eye",
        enabled=raging,
        checked=shown,
    )
    add("battle.hint", "Lay out the best answer", hint, icon="spark", short="Hint", enabled=raging)
    add("battle.fight", "Fight the round", partial(do, battles.fight_round), enabled=raging)
    for side in Side:
        add(
            f"battle.{side}_retreats",
            f"The {side} retreats",
            partial(do, battles.retreat, side),
            enabled=lambda: (battle := raging()) and battle.rounds,
        )
    add(
        "battle.leave",
        "Leave the field",
        partial(do, battles.leave_the_field),
        icon="close",
        enabled=lambda: desk.campaign.war.battle,
    )
    desk.commands.section("Battle")
    add(
        "battle.print",
        "Print the unit cards as a PDF…",
        partial(desk.export, "Unit cards", {".pdf": "PDF"}, write_cards),
        icon="print",
        enabled=lambda: desk.campaign.war.units,
    )
    desk.finders.append(find)
