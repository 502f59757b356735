"""Write resources/sample.json by playing the start of a campaign. Everyone in it is fiction."""

from functools import partial

from gmdesk.campaign import city, doom, jar, missions, runners, table, time
from gmdesk.campaign.state import Campaign
from gmdesk.files import bundled, disk, paths, saves
from gmdesk.rules import towns
from gmdesk.rules.calendar import DAY, HOUR
from gmdesk.rules.defcon import Level
from gmdesk.rules.dice import typed_dice
from gmdesk.rules.doom import Visibility
from gmdesk.rules.effects import Effect, Kind
from gmdesk.rules.pathfinder.allies import SCORES
from gmdesk.rules.pathfinder.missions import Assignment
from gmdesk.rules.shadowrun.kit import Contact, Safehouse
from gmdesk.rules.shadowrun.points import Grade, Lifestyle, Option
from gmdesk.rules.shadowrun.priorities import COLUMNS, Attribute, Letter
from gmdesk.rules.shadowrun.skills import Knowledge, Subject

TOWN_SEED = 12
PARTY = (("Brindle", 20, 52), ("Oona Thistle", 17, 38), ("Sir Maudlin", 22, 58), ("Wick", 15, 30))
ALLIES = (  # name, class, tier, scores, tags
    ("Captain Bracken", "fighter", 4, (17, 12, 15, 10, 12, 11), "miner"),
    ("Mother Sorrel", "cleric", 4, (10, 9, 12, 13, 18, 14), "healer"),
    ("Pip Quickfinger", "rogue", 3, (9, 18, 11, 14, 10, 15), "merchant"),
    ("Yarrow the Tall", "ranger", 3, (14, 16, 14, 11, 15, 8), "woodsman"),
    ("Lady Vetch", "bard", 3, (8, 13, 10, 14, 12, 18), "noble diplomat"),
    ("Old Inkhorn", "wizard", 4, (7, 11, 10, 19, 13, 10), "scholar engineer"),
    ("Squire Tansy", "paladin", 3, (15, 10, 13, 9, 11, 15), ""),
)
RUNNERS = (  # name, concept, metatype, priorities, attributes, accesses, lifestyle, 'ware, gear
    (
        "Rustjaw",
        "Street samurai",
        "ork",
        "CBEDA",
        (6, 6, 5, 5, 3, 3, 4, 1, 1),
        "basic standard restricted",
        "high",
        "Wired Reflexes:1;Muscle Replacement:2;Smartlink;Dermal Plating:1;Spurs",
        (
            "Ares Alpha;Ares Predator V;Katana;Armor Jacket;Harley-Davidson "
            "Scorpion (Chopper);Fake SIN:4;Hermes Ikon"
        ),
    ),
    (
        "Null Moth",
        "Decker",
        "human",
        "DCEBA",
        (3, 2, 3, 1, 4, 6, 4, 1, 5),
        "basic standard bioware",
        "high",
        "Datajack;Cerebral Booster:2;Mnemonic Enhancer:1;Sleep Regulator",
        "Renraku Tsurugi;Fichetti Security 600;Armor Vest;Agent:4;Fake SIN:4;Dodge Scoot (Scooter)",
    ),
    (
        "Velvet Static",
        "Face",
        "elf",
        "DAECB",
        (3, 5, 4, 2, 5, 3, 5, 8, 1),
        "",
        "high",
        "Tailored Pheromones:2;Voice Modulator:2",
        (
            "Actioneer Business Clothes;Walther Palm Pistol;Transys "
            "Avalon;Fake SIN:4;Hyundai Shin-Hyung (Sport Sedan)"
        ),
    ),
)


TRAINING = {  # skills and groups with their points, then qualities
    "Rustjaw": ("Automatics:6;Blades:5;Pistols:3;Sneaking:4;Perception:4", "Toughness;Guts"),
    "Null Moth": (
        "Cracking:5;Computer:6;Software:6;Hardware:6;Pistols:4;Perception:5;Sneaking:5;Etiquette:4",
        "Photographic Memory;Codeslinger",
    ),
    "Velvet Static": (
        "Influence:2;Con:6;Impersonation:5;Pistols:4;Perception:5;Palming:4;Disguise:4",
        "First Impression;Catlike",
    ),
}


def with_party(campaign: Campaign) -> Campaign:
    for number, (name, ac, hit_points) in enumerate(PARTY, 1):
        campaign = table.edit_member(
            table.add_member(campaign),
            number,
            name=name,
            level=6,
            ac=ac,
            hit_points=hit_points,
            fortitude=ac - 14,
            reflex=9 - number,
            will=3 + number,
        )
    return table.edit_member(campaign, 3, leadership=11)


def with_town(campaign: Campaign) -> Campaign:
    campaign = city.add_map(campaign, towns.generate(TOWN_SEED, 9), bundled.starter_tables())
    area = city.current_map(campaign)
    for district in (area.districts[0], *area.neighbours(1)):
        campaign = city.edit_district(
            campaign, district.id, revealed=True, level_revealed=district.id % 3 != 0
        )
    slum = next(d for d in area.districts if d.name.endswith(("Warrens", "Rookery")))
    campaign = city.edit_district(
        city.raid(campaign, slum.id), slum.id, notes="The dead come up through its cellars."
    )
    campaign = city.add_pin(campaign, (slum.centre[0] + 30, slum.centre[1] + 45))
    campaign = city.edit_pin(
        campaign, 1, name="Sealed well", note="The way down to the Gravemother."
    )
    return city.edit_map(campaign, cooling_days=30)


def with_missions(campaign: Campaign) -> Campaign:
    for number, (name, class_name, tier, scores, tags) in enumerate(ALLIES, 1):
        abilities = dict(zip(SCORES.values(), scores, strict=True))
        campaign = missions.edit_ally(
            missions.add_ally(campaign),
            number,
            name=name,
            class_name=class_name,
            tier=tier,
            tags=tags.split(),
            **abilities,
        )
    campaign = missions.edit_ally(campaign, 1, office="Marshal", duty_from=22)
    campaign = missions.keep_apart(missions.edit_ally(campaign, 7, leader=3), 3, [7])
    for template in bundled.mission_templates():
        campaign = missions.add_mission(campaign, template)
    campaign = missions.edit_mission(campaign, 10, after=[2], due=90)
    campaign = missions.offer_missions(campaign, [n for n in range(1, 13) if n != 11])
    for mission, depart, team in ((9, 0, (4,)), (2, 0, (6,)), (7, 2, (2, 7)), (3, 12, (5, 4))):
        campaign = missions.assign_team(campaign, Assignment(id=mission, depart=depart, team=team))
    return missions.tell_reports(time.downtime(campaign, typed_dice([14]), 10 * DAY + 10 * HOUR))


def with_doom(campaign: Campaign) -> Campaign:
    campaign = doom.add_track(doom.add_track(campaign))
    campaign = doom.edit_track(
        campaign, 1, name="The dead stir", on_spill=True, visibility=Visibility.SHOWN
    )
    campaign = doom.edit_track(
        doom.resize_track(campaign, 2, 8),
        2,
        name="The baron’s plot",
        every=14 * DAY,
        clock_face=True,
    )
    box = partial(doom.edit_box, track_id=1)
    campaign = box(
        campaign,
        at=2,
        note="Lights are seen on the barrow.",
        effects=[Effect(kind=Kind.OPEN_MISSION, target=11)],
    )
    campaign = box(
        campaign,
        at=3,
        effects=[Effect(kind=Kind.SHOW_TEXT, text="Every bell in town rings by itself.")],
    )
    campaign = box(
        campaign,
        at=5,
        note="The graves open.",
        effects=[Effect(kind=Kind.SET_DEFCON, target=1, level=Level.RED)],
    )
    return doom.move_token(doom.move_token(campaign, 1, 2), 2, 3)


def with_runners(campaign: Campaign) -> Campaign:
    catalogue = bundled.catalogue()
    for number, (name, concept, metatype, letters, values, access, living, ware, gear) in enumerate(
        RUNNERS, 1
    ):
        campaign = runners.edit_runner(
            runners.add_runner(campaign),
            number,
            name=name,
            concept=concept,
            metatype=metatype,
            priorities=dict(zip(COLUMNS, map(Letter, letters), strict=True)),
            access=access.split(),
            lifestyle=living,
        )
        for attribute, value in zip(Attribute, values, strict=False):
            campaign = runners.set_attribute(campaign, number, attribute, value)
        skills, qualities = TRAINING[name]
        for skill, points in (entry.split(":") for entry in skills.split(";")):
            campaign = runners.train(
                campaign, number, skill, catalogue.trained(skill), points=int(points)
            )
        for known in (
            Knowledge(id=0, name="English", kind=Subject.NATIVE),
            Knowledge(id=0, name="Sprawl gangs", points=4),
            Contact(id=0, name="Auntie Socket, fixer", connection=2),
        ):
            campaign = runners.buy(campaign, number, known)
        for entry in f"{qualities};{ware};{gear}".split(";"):
            item, _, rating = entry.partition(":")
            campaign = runners.buy(
                campaign, number, catalogue.take(item, int(rating or 0), Grade.STANDARD)
            )
    return runners.buy(
        campaign,
        2,
        Safehouse(id=0, name="Coffin motel", lifestyle=Lifestyle.LOW, options=(Option.OBSCURE,)),
    )


def sample() -> Campaign:
    campaign = table.set_calendar(bundled.new_campaign("The Barrow Marches"), month=4, day=2)
    campaign = with_runners(with_doom(with_town(with_missions(with_party(campaign)))))
    campaign = table.write_note(
        campaign, "This is a sample, and everyone in it is made up. Press S to stir the jar.", False
    )
    for face in (4, 6, 2, 5):
        campaign = jar.stir(campaign, typed_dice([face]))
    return campaign


if __name__ == "__main__":
    disk.write(paths.RESOURCES / "sample.json", saves.dump(sample()))
