"""The bar above every page: the date, the ways to pass time, and what the players see."""

from gmdesk.campaign.public import Scene
from gmdesk.campaign.state import Campaign
from gmdesk.rules.calendar import is_night, time_of_day
from gmdesk.ui.shell.desk import Desk, Panel
from gmdesk.ui.widgets import parts, theme


class Clock(Panel):
    def __init__(self, desk: Desk, *, dated: bool = True) -> None:
        super().__init__(desk)
        self._dated = dated
        self._sky, self._text = parts.label(), parts.ElidedLabel(role="lead")
        self._text.setMinimumWidth(285 if dated else 52)
        self._text.setMaximumWidth(330)
        self.setLayout(parts.row(self._sky, self._text))
        desk.settings_changed.connect(self.refresh)

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.minutes, campaign.calendar

    def refresh(self) -> None:
        campaign = self.document.campaign
        night, date = is_night(campaign.minutes), campaign.calendar.long(campaign.today)
        self._sky.setPixmap(theme.icon("moon" if night else "sun", "accent").pixmap(20, 20))
        self._sky.setAccessibleName("Night" if night else "Day")
        self._text.setText((f"{date} · " if self._dated else "") + time_of_day(campaign.minutes))


class ClockBar(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        commands = desk.commands

        def button(name: str, role: str = "") -> parts.Part:
            return parts.command_button(commands[name], role)

        longer = [commands[f"time.{step}"] for step in ("dawn", "week", "month", "other")]
        scenes = [commands[f"scene.{scene}"] for scene in Scene]
        self._players = parts.menu_button(
            "Players",
            [
                *scenes,
                None,
                commands["players.line"],
                commands["players.blank"],
                None,
                commands["view.player"],
            ],
            icon="screen",
        )
        line = parts.row(
            Clock(desk),
            *(button(f"time.{step}") for step in ("turn", "hour", "day")),
            parts.menu_button("More ways to pass time", longer, icon="more", role="flat"),
            None,
            button("edit.undo", "flat"),
            button("edit.redo", "flat"),
            button("view.palette", "flat"),
            button("jar.stir"),
            self._players,
            button("view.column", "flat"),
            gap=6,
        )
        line.setContentsMargins(14, 7, 10, 7)
        frame = parts.framed(line)
        frame.setObjectName("clock_bar")
        self.setLayout(parts.row(frame))
        desk.presenter.changed.connect(self.refresh)
        desk.players.changed.connect(self.refresh)

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return ()

    def refresh(self) -> None:
        presenter, live = self.desk.presenter, self.desk.players.window.isVisible()
        self._players.setText(
            f"Players: {'Blank' if presenter.blank else presenter.scene.title()} ▾"
        )
        theme.set_icon(
            self._players, "blank" if presenter.blank else "screen", "good" if live else "muted"
        )
        self._players.setToolTip(f"The player screen is {'on' if live else 'off'}")
