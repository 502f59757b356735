"""Under the jar: what is happening, and what the GM can do about it."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout

from gmdesk.campaign.actions import jar as actions
from gmdesk.campaign.state import Campaign
from gmdesk.rules.jar import HordeRank, Mode, Spill
from gmdesk.ui.shell.commands import Commands
from gmdesk.ui.shell.document import Document
from gmdesk.ui.shell.panel import Panel
from gmdesk.ui.widgets import parts

CALM = {
    Mode.HORDE: (
        "Stir whenever the players take a risk. A 1 spills the jar, and the pips are the horde."
    ),
    Mode.SUSPICION: (
        "Add a die whenever the players draw attention, and roll any number against them."
    ),
    Mode.COMPLICATION: (
        "A slow action adds a die, and the sixth rolls the pool. A reckless one rolls it now."
    ),
}
_COMMANDS = ("show_horde", "end_fight", "enter", "enter_quietly", "decline", "loot", "flee")


class Situation(Panel):
    def __init__(self, document: Document, commands: Commands) -> None:
        super().__init__(document)
        self.title, self.text = parts.ElidedLabel(role="lead"), parts.ElidedLabel(role="muted")
        self.buttons = {
            name: parts.command_button(
                commands[f"jar.{name}"],
                "primary" if name in ("show_horde", "enter", "loot") else "",
            )
            for name in _COMMANDS
        }
        self.buttons["quick"] = parts.command_button(commands["fights.horde"])
        self.ticks: list[QCheckBox] = []
        self._party = QGridLayout()
        self._ticking = parts.framed(parts.row(self._party, None))
        self.counts = {rank: parts.ElidedLabel(role="strong") for rank in HordeRank}
        self.kills = {
            rank: parts.button("One dies", partial(self._kill, rank, 1), icon="minus", role="flat")
            for rank in HordeRank
        }
        self._ranks = {
            rank: parts.framed(
                parts.row(
                    self.kills[rank],
                    parts.button(
                        "One gets up again", partial(self._kill, rank, -1), icon="plus", role="flat"
                    ),
                    self.counts[rank],
                    gap=2,
                )
            )
            for rank in HordeRank
        }
        card = parts.card(
            parts.row(self.title, (self.text, 1), gap=12),
            parts.row(*self._ranks.values(), None, gap=14),
            self._ticking,
            None,
            parts.row(*self.buttons.values(), None),
        )
        card.setMinimumHeight(150)  # so that the jar does not change size as it spills
        self.setLayout(parts.column(card))

    def _kill(self, rank: HordeRank, count: int) -> None:
        self.document.do(actions.tick_off_dead, rank, count)

    def watched(self, campaign: Campaign) -> tuple[object, ...]:
        return campaign.jar, campaign.party, campaign.public_roll, campaign.hidden_pages

    def refresh(self) -> None:
        campaign = self.document.campaign
        held, spill = campaign.jar, campaign.jar.spill
        title, text = "All quiet" if not held.faces else "The jar is filling", CALM[held.mode]
        if spill:
            title = "The fight" if spill.shown else "A spill"
            text = (
                "Tick off the dead."
                if spill.shown
                else "The players get one action each before they see the horde."
            )
        elif held.room:
            title, text = "In the treasure room", f"Winning it is worth {held.room} rolls for loot."
        elif held.offers_treasure:
            title, text = "A treasure room is on offer", "Going in spills the jar."
        elif campaign.public_roll:
            title, text = campaign.public_roll.title, campaign.public_roll.result
        self.title.setText(title)
        self.text.setText(text)
        wanted = {
            "show_horde": spill,  # it stays, or a double click would land on the next
            "quick": spill and "fights" not in campaign.hidden_pages,
            "end_fight": spill and not held.room,
            **dict.fromkeys(
                ("enter", "enter_quietly", "decline"), held.offers_treasure and not spill
            ),
            **dict.fromkeys(("loot", "flee"), held.room and (not spill or spill.shown)),
        }
        for name, button in self.buttons.items():
            button.setVisible(bool(wanted[name]))
        for rank, row in self._ranks.items():
            count = spill.horde.number_of(rank) if spill else 0
            row.setVisible(count > 0)
            if spill:
                name, cr = held.preset.name_of(rank), held.preset.cr_of(rank)
                left = count - spill.dead.number_of(rank)
                self.counts[rank].setText(f"{name} × {left}" + (f" (CR {cr})" if cr else ""))
        self._ticking.setVisible(bool(spill and not spill.shown))
        if spill and not spill.shown:
            self._list_party(spill)

    def _list_party(self, spill: Spill) -> None:
        party = self.document.campaign.party
        while len(self.ticks) < len(party):
            self.ticks.append(QCheckBox())
            self.ticks[-1].clicked.connect(partial(self._tick, len(self.ticks) - 1))
            self._party.addWidget(self.ticks[-1], *divmod(len(self.ticks) - 1, 5))
        for at, tick in enumerate(self.ticks):
            tick.setVisible(at < len(party))
            if at < len(party):
                tick.setText(parts.literal(party[at].name, 16))
                tick.setChecked(party[at].id in spill.acted)

    def _tick(self, at: int, _checked: bool = False) -> None:
        self.document.do(
            actions.tick_action, self.document.campaign.party[at].id, self.ticks[at].isChecked()
        )
