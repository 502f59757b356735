"""Format 1's tables and encounter, changed in place to keep the players' words from the GM's."""

from typing import Any

from gmdesk.rules.encounters.notes import split_notes

Document = dict[str, Any]

# By level: its morale modifier, and the highest blue die for each reaction but the friendly.
_LEVELS = {
    "blue": (-1, (0, 0, 2, 8)),
    "green": (0, (0, 2, 5, 10)),
    "yellow": (0, (2, 4, 8, 11)),
    "red": (1, (4, 8, 11, 12)),
    "white": (2, (7, 11, 12, 12)),
}
# By reaction, from attack to friendly: what format 1 showed for each face of the d4, and then for
# failed morale. What is done unseen is left out, and so is any intention.
_CONDUCT = (
    (
        "attacking from a distance",
        "charging straight at you",
        "",
        "advancing steadily",
        "running off",
    ),
    (
        "hurling insults",
        "sending a warning shot your way",
        "shouting at you to keep back",
        "barring the way with demands",
        "glaring at you from a safe distance",
    ),
    ("", "", "asking your business", "complaining about your kind", ""),
    (*["paying you no heed"] * 4, "moving off without a second glance"),
    ("calling out a greeting", "making small talk", "paying you a compliment", "gossiping", ""),
)


def update_campaign(saved: Document) -> None:
    for table in saved["encounter_tables"]:
        for entry in table["entries"]:
            entry["text"], entry["note"] = split_notes(entry["text"])
    if journey := saved["whereabouts"]["interrupted"]:
        journey["check_due"] = None
    if encounter := saved["encounter"]:
        _update_encounter(encounter)


def _update_encounter(encounter: Document) -> None:
    """One that is on show stays on show, as a line of the GM's own that leaves out its secrets."""
    entry = encounter["entry"]
    entry["text"], entry["note"] = split_notes(entry["text"])
    line = _line(encounter) if encounter.pop("shown") else ""
    encounter.update(shown_line=line, wording=line or None)


def _line(encounter: Document) -> str:
    entry = encounter["entry"]
    level = (entry["guards"] and encounter["guards_level"]) or encounter["level"]
    modifier, highest_faces = _LEVELS[level]
    reaction = sum(encounter["blue"] > highest for highest in highest_faces)
    holds = encounter["red"] <= entry["morale"] + modifier
    conduct = _CONDUCT[reaction][encounter["detail"] - 1 if holds else -1]
    who = entry["text"].rstrip(".") or "someone"
    return f"You meet {who}, {conduct}." if conduct else f"You meet {who}."
