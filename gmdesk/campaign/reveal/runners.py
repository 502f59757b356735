"""A runner’s sheet and the relationship map, without the GM’s notes."""

from gmdesk.campaign import public
from gmdesk.campaign.state import Campaign
from gmdesk.rules.shadowrun.character.runner import Runner
from gmdesk.rules.shadowrun.play import shadowville


def runner_view(runner: Runner) -> public.RunnerView:
    # Only a game with runners on show pays for this import.
    from gmdesk.rules.shadowrun.sheet import totals

    sheet = totals.work_out(runner)

    def listed(*titles: str) -> tuple[tuple[str, str], ...]:
        lines = (line for title in titles for line in sheet.block(title))
        return tuple((line.name, line.figure.split(" · ")[0]) for line in lines)

    kit = tuple(
        (each.title, "")
        for each in (*runner.traits, *runner.ware, *runner.gear)
        if each.host is None and not getattr(each, "given_to", "")
    )
    return public.RunnerView(
        name=runner.name,
        line=sheet.summary,
        attributes=tuple(
            (line.name[:3].upper(), line.figure) for line in sheet.block("Attributes")
        ),
        budgets=tuple(
            (b.name, float(b.left), float(b.total))
            for b in (sheet.essence, *sheet.budgets)
            if b.total or b.left
        ),
        lists=(
            ("Figures", listed("In a fight", "Weapons")),
            ("Dice pools", listed("Dice pools", "Matrix")),
            ("Has", kit),
        ),
        broken=sheet.broken,
    )


def shadowville_view(campaign: Campaign) -> public.ShadowvilleView:
    ville, crowded = campaign.shadowville, campaign.shadowville.crowded()
    places = {node.id: at for at, node in enumerate(ville.nodes)}
    squares = {maker: places[node_id] for maker, node_id in ville.squares().items()}
    return public.ShadowvilleView(
        nodes=tuple(
            public.NodeView(n.name, n.shape, n.tags, n.at, n.id in crowded, squares.get(n.maker))
            for n in ville.nodes
        ),
        arrows=tuple((places[a.source], places[a.target], a.label) for a in ville.arrows),
        prompt=shadowville.prompt(ville, campaign.runners),
    )
