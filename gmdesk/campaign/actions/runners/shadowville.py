"""Actions on the runners' relationship map."""

from gmdesk.campaign import references
from gmdesk.campaign.actions.runners import building
from gmdesk.campaign.journal import Topic
from gmdesk.campaign.state import Campaign
from gmdesk.rules.model import Refusal, edit, find
from gmdesk.rules.shadowrun.gear.items import Contact
from gmdesk.rules.shadowrun.play import shadowville as rules
from gmdesk.rules.shadowrun.play.shadowville import Arrow, Node, NodeShape, Shadowville
from gmdesk.rules.shadowrun.play.shadowville_layout import laid_out


def _with_squares(campaign: Campaign) -> Shadowville:
    ville = campaign.shadowville
    for runner in campaign.runners:
        if runner.id not in ville.squares():
            square = Node(
                id=campaign.new_id(ville.nodes),
                name=runner.name,
                shape=NodeShape.RUNNER,
                maker=runner.id,
            )
            ville = ville.but(nodes=(*ville.nodes, square))
    return ville


def begin_rounds(campaign: Campaign) -> Campaign:
    if not campaign.runners:
        raise Refusal("Make the runners first: their priorities decide the rounds.")
    ville = _with_squares(campaign).but(turns=rules.rounds(campaign.runners), added=None)
    return campaign.but(shadowville=laid_out(ville))


def add_runners_to_map(campaign: Campaign) -> Campaign:
    return campaign.but(shadowville=laid_out(_with_squares(campaign)))


def skip_turn(campaign: Campaign) -> Campaign:
    return campaign.but(shadowville=campaign.shadowville.next_turn())


def end_rounds(campaign: Campaign) -> Campaign:
    return campaign.but(shadowville=campaign.shadowville.but(turns=(), added=None))


def add_node(campaign: Campaign, name: str, shape: NodeShape) -> Campaign:
    ville = campaign.shadowville
    if len(ville.nodes) >= rules.MOST_NODES:
        raise Refusal(f"A map holds {rules.MOST_NODES} nodes.")
    node = Node(id=campaign.new_id(ville.nodes), name=name, shape=shape)
    campaign = campaign.but(shadowville=laid_out(rules.with_node(ville, node)))
    return campaign.with_entry(Topic.RUNNERS, f"{node.name} is on the map.", public=True)


def edit_node(campaign: Campaign, /, node_id: int, **changes: object) -> Campaign:
    return campaign.but(
        shadowville=campaign.shadowville.but(
            nodes=edit(campaign.shadowville.nodes, node_id, **changes)
        )
    )


def move_node(campaign: Campaign, node_id: int, at: tuple[float, float]) -> Campaign:
    moved = edit_node(campaign, node_id, at=tuple(round(each, 4) for each in at), pinned=True)
    return moved.but(shadowville=laid_out(moved.shadowville, settle=False))


def delete_node(campaign: Campaign, node_id: int) -> Campaign:
    return references.delete(campaign, Node, node_id)


def draw_arrow(campaign: Campaign, source: int, target: int, label: str) -> Campaign:
    for end in (source, target):
        find(campaign.shadowville.nodes, end)
    ville = rules.with_arrow(
        campaign.shadowville, Arrow(source=source, target=target, label=label.strip())
    )
    return campaign.but(
        shadowville=laid_out(ville)
        if len(ville.arrows) > len(campaign.shadowville.arrows)
        else ville
    )


def delete_arrow(campaign: Campaign, arrow: Arrow) -> Campaign:
    return campaign.but(
        shadowville=campaign.shadowville.but(
            arrows=[a for a in campaign.shadowville.arrows if a != arrow]
        )
    )


def tidy_map(campaign: Campaign, before: Shadowville, after: Shadowville) -> Campaign:
    if campaign.shadowville is not before:
        raise Refusal("The map changed while it was being tidied.")
    return campaign.but(shadowville=after)


def make_contact(campaign: Campaign, node_id: int, runner_id: int) -> Campaign:
    name, runner = find(campaign.shadowville.nodes, node_id).name, find(campaign.runners, runner_id)
    if any(contact.name == name for contact in runner.contacts):
        raise Refusal(f"{name} is a contact of {runner.name} already.")
    campaign = building.buy(campaign, runner_id, Contact(id=0, name=name))
    return campaign.with_entry(Topic.RUNNERS, f"{name} is a contact of {runner.name}.", public=True)
