"""The Battle page's commands."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from gmdesk.campaign.actions import battle as battle_actions
from gmdesk.campaign.public import Scene
from gmdesk.rules.pathfinder.battle.armies import Battle, Side
from gmdesk.ui.shell.desk import Desk, Findable


def register(desk: Desk) -> None:
    add, do = desk.commands.add, desk.document.do

    def raging() -> Battle | None:
        battle = desk.campaign.war.battle
        return battle if battle and not battle.result else None

    def shown() -> bool:
        return bool(desk.campaign.war.battle and desk.campaign.war.battle.shown)

    def reveal() -> None:
        if do(battle_actions.hide_enemy if shown() else battle_actions.reveal_enemy) and shown():
            desk.presenter.direct(scene=Scene.BATTLE)

    def write_cards(path: Path) -> None:
        from gmdesk.files.exporters import unit_cards

        unit_cards.write(path, desk.campaign)

    def find() -> Iterator[Findable]:
        for army in desk.campaign.war.armies:
            yield Findable(army.name, "Army", partial(desk.go_to, "battle", "army", army.id))

    desk.commands.section("Battle")
    add(
        "battle.reveal",
        "Reveal the enemy",
        reveal,
        icon="eye",
        enabled=raging,
        checked=shown,
    )
    add(
        "battle.hint",
        "Show me the best answer",
        partial(desk.go_to, "battle", "hint"),
        icon="spark",
        short="Hint",
        enabled=raging,
    )
    add("battle.fight", "Fight the round", partial(do, battle_actions.fight_round), enabled=raging)
    for side in Side:
        add(
            f"battle.{side}_retreats",
            f"The {side} retreats",
            partial(do, battle_actions.retreat, side),
            enabled=lambda: (battle := raging()) and battle.rounds,
        )
    add(
        "battle.leave",
        "Leave the field",
        partial(do, battle_actions.leave_the_field),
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
