from PySide6.QtWidgets import QApplication, QToolButton

from gmdesk.campaign import runners
from gmdesk.files import imports
from tests.driver import Key


def step(gm, name):
    page = gm.desk.pages["runners"]
    gm.click_cell(page.steps, page.steps.rows.rows.index(name))
    return page.built[name]


def left(page):
    return {name: str(meter.budget.left) for name, meter in page.budgets.meters.items()}


def test_build_a_runner_and_find_them_again(blank, reopened):
    page = blank.page("runners")
    blank.click("New runner")
    blank.type("Ghost\n")
    blank.pick(page.built["Priorities"].form.inputs["metatype"], "Ork")
    assert "Ork needs Metatype priority C" in " ".join(page.budgets.faults)
    blank.click("metatype C")
    step(blank, "Attributes")
    blank.click("body 7")
    blank.click("agility 6")

    step(blank, "’Ware")
    ware = page.built["’Ware"]
    blank.click("Standard")
    blank.type("wired 1", ware.search)
    offer = ware.shop.rows.rows[0]
    assert (offer.item.title, offer.item.essence, offer.cost) == ("Wired Reflexes 1", 2, 1)
    blank.press(Key.Key_Return)

    step(blank, "Lifestyle")
    blank.click("High")
    blank.click("Secure: costs 3 minor")
    step(blank, "Gear")
    blank.type("tsurugi\n", page.built["Gear"].search)

    expected = {
        "Essence": "4.00",
        "Attribute points": "12",
        "Special points": "0",
        "Major points": "1",
        "Minor points": "13",
    }
    assert left(page).items() >= expected.items()
    assert page.budgets.faults == {}
    blank.click(page.budgets.meters["Minor points"])
    assert "− 3  Renraku Tsurugi" in page.budgets.sums["Minor points"].text()
    shown = blank.desk.presenter.view.runner
    assert (shown.name, shown.budgets[0]) == ("Ghost", ("Essence", 4, 6))
    assert left(reopened(blank).page("runners")).items() >= expected.items()


def test_the_players_see_the_runner_whom_the_gm_has_open(gm):
    page = gm.page("runners")
    gm.click_cell(page.runners, 1)
    assert gm.desk.presenter.view.runner.name == "Null Moth"
    gm.click("Delete the runner")
    assert gm.desk.presenter.view.runner.name == page.runners.chosen.name != "Null Moth"


def test_build_a_legal_mage_and_take_the_sheet_away(blank, tmp_path, answer_dialogs, reopened):
    page = blank.page("runners")
    blank.click("New runner")
    blank.pick(page.built["Priorities"].form.inputs["talent"], "Magician")
    assert list(page.budgets.faults) == ["Magician needs Magic priority A to C."]
    blank.click("Waive this rule")
    assert list(page.budgets.faults.values()) == [True]
    blank.click("magic A")
    attributes = step(blank, "Attributes")
    blank.click("logic 5")
    blank.type("1\n", attributes.karma["willpower"].inputs["willpower"])

    skills = step(blank, "Skills")
    blank.type("spellcasting sorcery", skills.search)
    row = [each.name for each in skills.skills.rows.rows].index("Spellcasting")
    blank.click_cell(skills.skills, row, 4)
    blank.edit_cell(skills.skills, row, 2, "1")
    blank.edit_cell(skills.groups, 1, 1, "2")
    background = step(blank, "Background")
    blank.click("Add a contact")
    blank.type("Talismonger\n")
    blank.edit_cell(background.contacts, 0, 1, "2")
    qualities = step(blank, "Qualities")
    blank.type("aptitude\n", qualities.search)
    blank.pick(qualities.choice.inputs["pick"], "Spellcasting")
    blank.type("fireball\n", step(blank, "Magic").search)

    assert page.budgets.faults == {}
    expected = {
        "Karma": "1",
        "Free skills": "1",
        "Free spells": "9",
        "Skill points": "27",
        "Group points": "0",
        "Contact points": "0",
    }
    assert left(page).items() >= expected.items()
    summary = step(blank, "Sheet")
    summary.lines.choose(
        next(row.id for row in summary.lines.rows.rows if row.name == "Spellcasting")
    )
    assert summary.working.text() == "Spellcasting: 6 Magic + 6 Spellcasting"
    blank.click("Copy as text")
    assert "Resist drain (hermetic) 7" in QApplication.clipboard().text()
    pdf = answer_dialogs(tmp_path / "mage.pdf")
    blank.click("Save as PDF")
    assert pdf.read_bytes().startswith(b"%PDF")
    reopened(blank)


def test_a_deckers_array_is_arranged_on_the_sheet(gm):
    gm.click_cell(gm.page("runners").runners, 1)
    summary = step(gm, "Sheet")
    gm.pick(summary.arrays[1].inputs["Firewall"], "Best")
    figures = {row.name: row.figure for row in summary.lines.rows.rows}
    assert (figures["Firewall"], figures["Attack"]) == ("7", "4")


def test_the_team_view_shows_who_covers_what(gm):
    gm.page("runners")
    team = step(gm, "The team")
    hacking = team.table.rows.rows.index("Hacking")
    assert [team.table.rows.index(hacking, at).data() for at in (1, 2, 3)] == ["·", "13", "·"]
    assert "spells" in team.gaps.text() and "talking" not in team.gaps.text()
    gm.click("Delete the runner")
    assert team.table.rows.columnCount() == 3


def test_a_runner_goes_home_without_the_gms_notes_and_comes_back_updated(
    gm, tmp_path, answer_dialogs
):
    gm.desk.document.do(runners.edit_runner, 1, notes="Has a cortex bomb")
    gm.page("runners")
    step(gm, "Sheet")
    file = answer_dialogs(tmp_path / "rustjaw.json")
    gm.click("Save for the player")
    text = file.read_text("utf-8")
    assert "cortex" not in text
    file.write_text(text.replace("Street samurai", "Bodyguard"), "utf-8")
    gm.drop(file)
    first, *others = gm.campaign.runners
    assert (first.concept, first.notes, len(others)) == ("Bodyguard", "Has a cortex bomb", 2)
    facts = imports.describe(imports.read(file)[0].content)
    assert (facts["essence"], facts["attributes"]["AGI"]) == (0.4, {"natural": 6, "augmented": 8})


def test_a_runner_starts_from_an_archetype(blank):
    page = blank.page("runners")
    menu = next(b for b in page.findChildren(QToolButton) if b.isVisible() and b.menu()).menu()
    menu.actions()[3].trigger()
    blank.type("Cinder\n")
    [mage] = blank.campaign.runners
    assert (mage.name, mage.talent, page.budgets.faults) == ("Cinder", "magician", {})
