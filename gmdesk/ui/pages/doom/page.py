"""Setting up doom tracks, what their boxes set off, and the hourglass."""

from typing import Any

from gmdesk.campaign import effects
from gmdesk.campaign.actions import doom
from gmdesk.campaign.state import RunOut
from gmdesk.rules.calendar import duration, read_duration
from gmdesk.rules.doom import MOST_BOXES, Box, Track, Visibility
from gmdesk.ui.shell.desk import Desk
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.effects_editor import EffectsEditor
from gmdesk.ui.widgets.fields import Choice, Flag, Number, Text
from gmdesk.ui.widgets.form import Field, Form
from gmdesk.ui.widgets.table import Column, Table

SEEN = {
    Visibility.HIDDEN: "Nothing",
    Visibility.UNNAMED: "The boxes, with no name",
    Visibility.SHOWN: "The boxes and the name",
}
TRACK = [
    Field("name", "Name", Text()),
    Field("size", "Boxes", Number(1, MOST_BOXES)),
    Field("token", "Token on", Number(0, MOST_BOXES, at_least="None yet")),
    Field("visibility", "Players see", Choice(SEEN)),
    Field("every", "Moves every", Text("Never; or 6 h, 2 days…"), "Game time, counted from now."),
    Field("on_spill", "Moves when the jar spills", Flag()),
    Field("clock_face", "Draw it as a clock face", Flag()),
]
RUN_OUT = {
    RunOut.NOTHING: "Nothing happens",
    RunOut.STIR: "Stir the jar",
    RunOut.MOVE_TRACK: "Move a track",
}
Numbered = tuple[int, Box]


class DoomPage(Panel):
    """The list of tracks, the chosen one's boxes and settings, and the hourglass."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.document)
        progress = Column("token", "At", width=64, value=lambda t: f"{t.token} of {len(t.boxes)}")
        self.tracks = Table(
            "Doom tracks", [Column("name", "Track"), progress], empty="No tracks yet."
        )
        self.tracks.chosen_changed.connect(self.refresh)
        self.form = Form(TRACK, self._edit)
        self.boxes = Table(
            "Boxes",
            [
                Column("number", "Box", width=44, editable=False, value=lambda row: row[0] + 1),
                Column("note", "Secret note"),
                Column("effects", "Sets off", editable=False, value=self._summary),
                Column("fired", "Spent", Flag(), 54),
            ],
            self._edit_box,
            key=lambda row: row[0],
            sortable=False,
        )
        self.boxes.chosen_changed.connect(self.refresh)
        self.effects = EffectsEditor(
            lambda kind: effects.targets(desk.document.campaign, kind),
            lambda listed: self._edit_box(self.boxes.chosen, effects=listed),
        )
        self._box_title = parts.label(role="heading")
        named = Choice(lambda: {track.id: track.name for track in desk.document.campaign.tracks})
        self.glass = Form(
            [
                Field("seconds", "Runs for", Number(1, 86_400, " seconds")),
                Field("then", "Then", Choice(RUN_OUT)),
                Field("track_id", "Track", named),
            ],
            self._edit_glass,
        )
        commands = desk.commands
        turning = parts.row(
            *(parts.command_button(commands[f"hourglass.{v}"]) for v in ("turn", "away")), None
        )
        adding = parts.row(
            parts.command_button(commands["doom.add"]),
            None,
            self.tracks.bin(
                "Delete the track", lambda track: self.document.do(doom.delete_track, track.id)
            ),
        )
        left = parts.column(
            (self.tracks, 1), adding, parts.card(self.glass, turning, title="Hourglass")
        )
        settings = parts.row(
            (parts.card(self.form, None, title="The track"), 1),
            (parts.scrolled(parts.column(self._box_title, self.effects, None)), 1),
        )
        self._detail = parts.framed(parts.column((self.boxes, 1), (settings, 1)))
        purpose = (
            "A row of boxes that fills as trouble nears. "
            "Each box can hold a secret note, and set things off."
        )
        self._empty = parts.empty_page(
            "doom", "Doom tracks", purpose, parts.command_button(commands["doom.add"], "primary")
        )
        self.setLayout(
            parts.row(
                parts.framed(left, width=270),
                (self._detail, 1),
                (self._empty, 1),
                margin=10,
                gap=10,
            )
        )

    def show_track(self, track_id: int) -> None:
        self.tracks.choose(track_id)
        self.form.begin_typing("name")

    def _summary(self, row: Numbered) -> str:
        return "; ".join(effects.describe(self.document.campaign, each) for each in row[1].effects)

    def _edit(self, **change: Any) -> None:
        track_id, do = self.tracks.chosen.id, self.document.do
        if "size" in change:
            do(doom.resize_track, track_id, change["size"])
        elif "token" in change:
            do(doom.move_token, track_id, change["token"])
        elif "every" in change:
            with self.document.reporting():
                typed = change["every"].strip()
                do(
                    doom.edit_track,
                    track_id,
                    every=read_duration(typed) if typed not in ("", "0") else 0,
                )
        else:
            do(doom.edit_track, track_id, **change)

    def _edit_box(self, row: Numbered, **change: Any) -> None:
        self.document.do(doom.edit_box, self.tracks.chosen.id, row[0], **change)

    def _edit_glass(self, **change: Any) -> None:
        campaign = self.document.campaign
        if campaign.hourglass.track_id is None and campaign.tracks:
            change.setdefault("track_id", campaign.tracks[0].id)
        self.document.do(doom.set_hourglass, **change)

    def refresh(self) -> None:
        campaign = self.document.campaign
        self.glass.fill(dict(campaign.hourglass))
        self.glass.offer(track_id=campaign.hourglass.then is RunOut.MOVE_TRACK)
        self.tracks.fill(campaign.tracks, always_chosen=True)
        track: Track | None = self.tracks.chosen
        self._detail.setVisible(track is not None)
        self._empty.setVisible(track is None)
        if track:
            every = duration(track.every) if track.every else ""
            self.form.fill(dict(track) | {"size": len(track.boxes), "every": every}, track.id)
            self.boxes.fill(list(enumerate(track.boxes)), always_chosen=True)
            at, box = self.boxes.chosen
            self._box_title.setText(f"When the token first reaches box {at + 1}")
            self.effects.fill(box.effects, (track.id, at))
