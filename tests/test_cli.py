import json
import subprocess
import sys

import pytest

from gmdesk.cli import main
from gmdesk.files.saves.store import Store
from tests.fixtures import TOWN
from tests.systems import needs_proofs


@pytest.fixture
def run(capsys):
    def run(*words):
        status, (out, err) = main(list(map(str, words))), capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in words else out

    return run


@pytest.fixture
def tables(tmp_path):
    (tmp_path / "allies.csv").write_text("name,level\nAnn,5\nBo,9\n")
    (tmp_path / "missions.csv").write_text("name,dc,value,due\nEasy,10,10,7\nHard,28,100,7\n")
    return tmp_path / "allies.csv", tmp_path / "missions.csv"


def test_import_creates_a_campaign_that_show_describes(run, tmp_path, tables):
    run("import", tmp_path / "new.json", TOWN, *tables)
    facts = run("show", tmp_path / "new.json", "--json")
    expected = {
        "kind": "campaign",
        "format": 2,
        "name": "new",
        "jar": 0,
        "districts": 4,
        "allies": 2,
        "missions": 2,
        "runners": 0,
    }
    assert facts.items() >= expected.items()
    assert "Allies: 2" in run("show", tmp_path / "new.json")


def test_show_describes_maps_and_tables(run, tables):
    facts = run("show", TOWN, "--json")
    assert (facts["kind"], facts["buildings"]) == ("map", 12)
    assert facts["districts"][0] == {
        "name": "Eel Stairs",
        "neighbours": ["Gaol Hill", "Nettle Green"],
    }
    assert run("show", tables[0], "--json")["rows"][1] == {"name": "Bo", "level": 9}


@needs_proofs
def test_plan_proves_a_small_board_and_honours_the_least_chance(run, tables):
    plan = run("plan", *tables, "--json", "--seconds", "30")
    assert (plan["score"], plan["proven"]) == (18, True)  # Bo 10% of 100, Ann 80% of 10
    careful = run("plan", *tables, "--json", "--seconds", "30", "--least-chance", "50%")
    assert (careful["score"], [each["mission"] for each in careful["assignments"]]) == (
        10,
        ["Easy"],
    )


def test_without_or_tools_the_best_plan_is_found_and_not_called_proven(
    run, tables, tmp_path, monkeypatch
):
    (tmp_path / "ortools.py").write_text("raise ModuleNotFoundError('ortools')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))  # which the planner's process inherits
    plan = run("plan", *tables, "--json", "--seconds", "2")
    assert (plan["score"], plan["proven"]) == (18, False)


def test_a_refusal_is_one_line_and_changes_nothing(tmp_path, tables, capsys, run):
    game, bad = tmp_path / "game.json", tmp_path / "bad.csv"
    bad.write_text('name,dc\nX,"very\nhard"\n')
    assert main(["import", str(game), str(tables[0]), str(bad)]) == 1
    assert capsys.readouterr() == (
        "",
        "gmdesk: bad.csv: row 2, column dc: “very hard” is not a number\n",
    )
    assert not game.exists()
    run("import", game, tables[0])
    before = game.read_bytes()
    with Store(game):
        assert main(["import", str(game), str(tables[1])]) == 1
    assert (
        main(["plan", str(tables[1]), str(tables[0])])
        == main(["show", str(tmp_path / "gone")])
        == 1
    )
    assert game.read_bytes() == before


@pytest.mark.parametrize("content", [b"", bytes(range(256)) * 9])
def test_junk_is_refused_in_one_line(tmp_path, content):
    (tmp_path / "junk.csv").write_bytes(content)
    done = subprocess.run(
        [sys.executable, "-m", "gmdesk", "show", tmp_path / "junk.csv"], capture_output=True
    )
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)


def test_subcommands_load_no_widgets(tmp_path, tables):
    script = (
        "import sys; from gmdesk.cli import main; main(sys.argv[1:]); "
        "sys.exit('PySide6.QtWidgets' in sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "import", tmp_path / "g.json", *tables], capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
