"""Crafting projects as the clock drives them."""

from gmdesk.campaign.actions.runners import building
from gmdesk.campaign.clock import Participant
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.dice import Dice, Throw
from gmdesk.rules.model import find, put
from gmdesk.rules.shadowrun import crafting
from gmdesk.rules.shadowrun.crafting import Project, Stage
from gmdesk.rules.wording import counted


def store(campaign: Campaign, project: Project) -> Campaign:
    return campaign.but(projects=put(campaign.projects, project))


def scored(campaign: Campaign, dice: Dice, project: Project, hits: int, throw: Throw) -> Campaign:
    """Report a roll. An item that is finished lands on its maker's sheet."""
    title = f"{find(campaign.runners, project.runner).name} works on {project.item.title}"
    told = f"{counted(hits, 'hit')}, making {project.hits} of {project.threshold}."
    if project.hits >= project.threshold:
        project = project.but(stage=Stage.FINISHED, due=None)
        told += " It is finished."
        campaign = building.buy(campaign, project.runner, project.item.but(origin="crafted"))
    elif not project.next_pool:
        project = project.but(due=None)
        told += " The dice have run out."
    campaign = store(campaign, project)
    if throw is Throw.TABLE:
        return campaign.with_public_roll(Topic.RUNNERS, title, told, dice)
    return campaign.with_entry(Topic.RUNNERS, f"{title}: {told}", public=True, dice=dice)


def roll(campaign: Campaign, dice: Dice, project: Project, throw: Throw) -> Campaign:
    """Make a project's next roll, and set when the one after it falls."""
    rolled = crafting.roll(project, dice, throw, steady=campaign.house_rules.steady_crafting)
    rolled = rolled.but(due=campaign.minutes + project.interval, left=0)
    return scored(campaign, dice, rolled, rolled.rolls[-1], throw)


class CraftingRolls(Participant):
    """Each project that is being worked on rolls, in secret, once an interval."""

    rolls_dice = True

    def next_due(self, campaign: Campaign) -> int | None:
        return min((p.due for p in campaign.projects if p.due is not None), default=None)

    def fall_due(self, campaign: Campaign, dice: Dice) -> Campaign:
        for project in campaign.projects:
            if project.due is not None and project.due <= campaign.minutes:
                campaign = roll(campaign, dice, project, Throw.SECRET)
        return campaign
