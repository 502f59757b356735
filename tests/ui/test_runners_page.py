from tests.driver import Key


def left(page):
    return {name: str(meter.budget.left) for name, meter in page.budgets.meters.items()}


def test_build_a_runner_and_find_them_again(blank, reopened):
    page = blank.page("runners")
    blank.click("New runner")
    blank.type("Ghost\n")
    blank.pick(page.built["Priorities"].form.inputs["metatype"], "Ork")
    assert "Ork needs Metatype priority C" in page.budgets.broken.text()
    blank.click("metatype C")
    blank.click_cell(page.steps, 1)
    blank.click("body 7")
    blank.click("agility 6")

    blank.click_cell(page.steps, 2)
    ware = page.built["’Ware"]
    blank.click("Standard")
    blank.type("wired 1", ware.search)
    offer = ware.shop.rows.rows[0]
    assert (offer.item.title, offer.item.essence, offer.cost) == ("Wired Reflexes 1", 2, 1)
    blank.press(Key.Key_Return)

    blank.click_cell(page.steps, 3)
    blank.click("High")
    blank.click("Secure: costs 3 minor")
    blank.click_cell(page.steps, 4)
    blank.type("tsurugi\n", page.built["Gear"].search)

    expected = {
        "Essence": "4.00",
        "Attribute points": "12",
        "Special points": "0",
        "Major points": "1",
        "Minor points": "13",
    }
    assert left(page) == expected
    assert page.budgets.broken.text() == "No rule is broken."
    blank.click(page.budgets.meters["Minor points"])
    assert "− 3  Renraku Tsurugi" in page.budgets.sums["Minor points"].text()
    shown = blank.desk.presenter.view.runner
    assert (shown.name, shown.budgets[0]) == ("Ghost", ("Essence", 4, 6))
    assert left(reopened(blank).page("runners")) == expected


def test_the_players_see_the_runner_whom_the_gm_has_open(gm):
    page = gm.page("runners")
    gm.click_cell(page.runners, 1)
    assert gm.desk.presenter.view.runner.name == "Null Moth"
    gm.click("Delete the runner")
    assert gm.desk.presenter.view.runner.name == page.runners.chosen.name != "Null Moth"
