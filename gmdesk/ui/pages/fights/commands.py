"""The Fights page's commands."""

from collections.abc import Callable, Iterator
from functools import partial

from gmdesk.campaign.actions.fights import characters, monsters, quick_fight
from gmdesk.campaign.public import Scene
from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled
from gmdesk.ui.shell.desk import Desk, Findable


def register(desk: Desk) -> None:
    add, document = desk.commands.add, desk.document

    def open_with(begin: Callable[[Campaign], Campaign]) -> None:
        if document.do(begin):
            desk.go_to("fights", "fight")

    def shown() -> bool:
        return bool(desk.campaign.fight and desk.campaign.fight.shown)

    def reveal() -> None:
        if document.do(quick_fight.edit_fight, shown=not shown()) and shown():
            desk.presenter.direct(scene=Scene.FIGHTS)

    def draw_monster() -> None:
        if document.do(monsters.draw_monster, bundled.deadly_tables(), document.seed()):
            desk.go_to("fights", "monster", desk.campaign.deadly.monsters[-1].id)

    def roll_character() -> None:
        desk.go_to("fights", "character")
        document.roll(characters.roll_character, bundled.deadly_tables(), document.seed())

    def find() -> Iterator[Findable]:
        for each in desk.campaign.deadly.monsters:
            yield Findable(each.name, "Monster", partial(desk.go_to, "fights", "monster", each.id))

    desk.commands.section("Fights")
    add(
        "fights.horde",
        "Settle the horde as a quick fight",
        partial(open_with, quick_fight.fight_the_horde),
        short="Quick fight",
        enabled=lambda: desk.campaign.jar.spill,
    )
    add(
        "fights.encounter",
        "Settle the encounter as a quick fight",
        partial(open_with, quick_fight.fight_the_encounter),
        short="Quick fight",
        enabled=lambda: desk.campaign.encounter,
    )
    add(
        "fights.reveal",
        "Reveal the fight",
        reveal,
        icon="eye",
        enabled=lambda: desk.campaign.fight,
        checked=shown,
    )
    add(
        "fights.roll",
        "Roll it all",
        partial(document.roll, quick_fight.roll_fight),
        icon="die",
        enabled=lambda: desk.campaign.fight and not quick_fight.forecast(desk.campaign).bar,
    )
    add(
        "fights.rest",
        "The party rests",
        partial(document.do, quick_fight.rest),
        short="Rest",
        enabled=lambda: any(member.damage for member in desk.campaign.party),
    )
    desk.commands.section("Fights")
    add("fights.monster", "New trick monster", draw_monster, icon="plus")
    add("fights.character", "Roll a new character", roll_character, icon="die")
    desk.finders.append(find)
