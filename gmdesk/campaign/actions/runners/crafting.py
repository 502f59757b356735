"""Actions on crafting projects."""

from collections.abc import Sequence

from gmdesk.campaign import references
from gmdesk.campaign.actions import time
from gmdesk.campaign.actions.runners import building, careers, projects
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.dice import Dice, Throw
from gmdesk.rules.model import Refusal, find
from gmdesk.rules.shadowrun import crafting as rules
from gmdesk.rules.shadowrun.character.priorities import Attribute
from gmdesk.rules.shadowrun.crafting import Project, Stage
from gmdesk.rules.shadowrun.gear.items import Gear, Implant
from gmdesk.rules.shadowrun.play import new_projects
from gmdesk.rules.shadowrun.sheet.stats import Stats


def _under_way(campaign: Campaign, project_id: int) -> Project:
    project = find(campaign.projects, project_id)
    if project.stage is not Stage.UNDER_WAY:
        raise Refusal(f"The work on {project.item.title} is over.")
    return project


def edge_of(campaign: Campaign, project: Project) -> int:
    """The Edge dice that could still be added."""
    if project.edge_hits is not None:
        return 0
    return Stats(find(campaign.runners, project.runner)).attribute(Attribute.EDGE).value


def start_project(campaign: Campaign, runner_id: int, item: Implant | Gear, pool: int) -> Campaign:
    runner, house = find(campaign.runners, runner_id), campaign.house_rules
    cost = new_projects.materials(runner, item, house)
    if cost.nuyen or cost.points:
        campaign = careers.enter_in_ledger(campaign, runner_id, cost)
    project = new_projects.planned(campaign.projects, runner, item, pool, house)
    project = project.but(id=campaign.new_id(campaign.projects))
    campaign = resume_project(projects.store(campaign, project), project.id, True)
    return campaign.with_entry(Topic.RUNNERS, f"{runner.name} starts on {item.title}.", public=True)


def resume_project(campaign: Campaign, project_id: int, working: bool) -> Campaign:
    """A runner works on one project at a time."""
    project, now = _under_way(campaign, project_id), campaign.minutes
    for other in campaign.projects:
        if other.id == project_id or (working and other.runner == project.runner):
            campaign = projects.store(campaign, rules.paused(other, now))
    project = find(campaign.projects, project_id)
    return projects.store(campaign, rules.resumed(project, now)) if working else campaign


def work_until_the_roll(campaign: Campaign, dice: Dice, project_id: int) -> Campaign:
    """Pass the time as downtime, and roll for all to see."""
    campaign = resume_project(resume_project(campaign, project_id, True), project_id, False)
    project = find(campaign.projects, project_id)
    if not project.next_pool:
        raise Refusal("The dice have run out.")
    campaign = time.downtime(campaign, dice, project.left)
    return projects.roll(campaign, dice, project, Throw.TABLE)


def spend_edge(campaign: Campaign, dice: Dice, project_id: int) -> Campaign:
    project, steady = find(campaign.projects, project_id), campaign.house_rules.steady_crafting
    after = rules.spend_edge(project, edge_of(campaign, project), dice, steady=steady)
    return projects.scored(campaign, dice, after, after.hits - project.hits, Throw.TABLE)


def stop_work(campaign: Campaign, dice: Dice, project_id: int, quirks: Sequence[str]) -> Campaign:
    """With half the threshold it leaves a prototype, and with less, nothing."""
    project = _under_way(campaign, project_id)
    name, title = find(campaign.runners, project.runner).name, project.item.title
    if not project.makes_prototype:
        campaign = projects.store(campaign, project.but(stage=Stage.FAILED, due=None))
        return campaign.with_entry(Topic.RUNNERS, f"{name} gives up on {title}.", public=True)
    quirk = quirks[dice.one(len(quirks), "The prototype’s quirk") - 1]
    item = project.item.but(origin="a prototype", quirk=quirk)
    campaign = projects.store(campaign, project.but(stage=Stage.PROTOTYPE, due=None, item=item))
    text = f"{name} has a prototype {title}. {quirk}"
    return building.buy(campaign, project.runner, item).with_entry(
        Topic.RUNNERS, text, public=True, dice=dice
    )


def count_glitches(campaign: Campaign, project_id: int, glitches: int) -> Campaign:
    project = find(campaign.projects, project_id)
    if project.stage is not Stage.PROTOTYPE:
        raise Refusal("Only a prototype’s glitches teach anything.")
    return projects.store(campaign, project.but(glitches=glitches))


def delete_project(campaign: Campaign, project_id: int) -> Campaign:
    return references.delete(campaign, Project, project_id)
