"""Every army's units as cards to print and cut out."""

from pathlib import Path

from gmdesk.campaign.actions import battle
from gmdesk.campaign.state import Campaign
from gmdesk.files.exporters import printing
from gmdesk.rules.pathfinder.battle.armies import Unit
from gmdesk.rules.pathfinder.battle.rounds import leader_bonus

MOST_BOXES = 36


def _card(unit: Unit, army: str, leader: tuple[str, int] | None) -> str:
    boxes = " ".join("○" * unit.soldiers + "●" * (unit.full - unit.soldiers))
    led = f"{leader[0]}, +{leader_bonus(leader[1])}" if leader else "_" * 24
    lines = (
        ("p", army),
        ("h1", unit.name),
        ("p", f"{unit.troops.title()}: +1 against {unit.troops.beats}"),
        ("h2", f"Strength {unit.strength} · Morale {unit.morale}"),
        ("p", f"Soldiers: {unit.soldiers} of {unit.full}"),
        ("p", boxes if unit.full <= MOST_BOXES else ""),
        ("p", f"Leader: {led}"),
    )
    return "".join(
        printing.tag(name, text if len(text) < 80 else f"{text[:78]}…") for name, text in lines
    )


def write(path: Path, campaign: Campaign) -> None:
    leaders, war = battle.leaders(campaign), campaign.war
    cards = [
        _card(unit, army.name, leaders.get(unit.id))
        for army in war.armies
        for unit in war.of(army.id)
    ]
    title = "Unit cards"
    printing.write_pdf(path, title, printing.cards(cards, printing.tag("h1", title)))
