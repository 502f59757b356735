"""Editing a runner who has 100 items, and searching the shop."""

from statistics import median

from gmdesk.campaign import runners
from gmdesk.files import bundled
from gmdesk.rules.shadowrun.points import Grade, Option
from tests.benchmarks.measure import both_windows, milliseconds, report

if __name__ == "__main__":
    gm = both_windows()
    catalogue, do = bundled.catalogue(), gm.desk.document.do
    goods = [item for item in catalogue.items if not (item.ware or item.trait)]
    for item in goods[: 100 - len(gm.campaign.runners[0].kit)]:
        do(runners.buy, 1, catalogue.offer(item, item.ratings[0], Grade.STANDARD))
    gm.command("scene.runners")
    page = gm.page("runners")
    for step in ("Sheet", "Gear"):
        page.steps.choose(step)
        gm.settle()
        edits = [
            milliseconds(lambda n=n: do(runners.edit_runner, 1, options=list(Option)[: n % 5 + 1]))
            for n in range(15)
        ]
        report(
            f"Runner with 100 items: an edit, on the {step} step", median(edits), "ms", at_most=50
        )
    search = page.built["Gear"].search
    keys = [milliseconds(search.setText, "ares predator"[:n]) for n in range(1, 14)]
    report("Runner with 100 items: slowest keystroke in the shop", max(keys), "ms", at_most=50)
    gm.close()
