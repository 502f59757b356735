"""Tables for deadly play that are small enough to know what will be drawn."""

from gmdesk.rules.pathfinder.deadly.play import DeadlyPlay
from gmdesk.rules.pathfinder.deadly.tables import TableRow

TABLES = DeadlyPlay(
    tables={
        "bodies": [TableRow(name="hound", text="A lean dog")],
        "features": [TableRow(name="Wet", text="dripping")],
        "triggers": [TableRow(name="Light", text="It hates lamps")],
        "tricks": [TableRow(name="Gulp", text="It swallows", more=["Salt"])],
        "classes": [
            TableRow(name="Brute", text="Str", more=["HP +4"]),
            TableRow(name="Scout", text="Dex, Wis", more=["AC +1"]),
            TableRow(name="Fool"),
        ],
        "advances": [TableRow(name=name) for name in "ABCD"],
        "gear": [TableRow(name=name) for name in ("Rope", "Lamp", "Chalk")],
        "names": [TableRow(name="Ash"), TableRow(name="Bryn")],
    }
).tables
