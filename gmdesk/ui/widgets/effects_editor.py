"""The one editor for a list of effects, used by doom boxes, mission outcomes and encounters."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from gmdesk.rules.defcon import Level
from gmdesk.rules.effects import Effect, EffectKind
from gmdesk.ui.widgets import parts
from gmdesk.ui.widgets.fields import Choice, Number, Text, titled
from gmdesk.ui.widgets.form import Field, Form

Targets = Callable[[EffectKind], Mapping[tuple[int | None, int | None], str]]
NAMES = {
    EffectKind.SHIFT_DEFCON: "Shift a Defcon level",
    EffectKind.SET_DEFCON: "Set a Defcon level",
    EffectKind.ADD_DICE: "Add dice to the jar",
    EffectKind.MOVE_TRACK: "Move a doom track",
    EffectKind.OPEN_MISSION: "Offer a mission",
    EffectKind.SHOW_TEXT: "Show the players a line",
}
_UNAIMED = (EffectKind.ADD_DICE, EffectKind.SHOW_TEXT)


class EffectsEditor(QWidget):
    def __init__(self, targets: Targets, edited: Callable[[tuple[Effect, ...]], object]) -> None:
        super().__init__()
        self._targets, self._edited = targets, edited
        self._effects: tuple[Effect, ...] = ()
        self.forms: list[Form] = []
        self._list = parts.column()
        self.adder = parts.menu_button("Add an effect", icon="plus")
        self._items = {
            k: self.adder.menu().addAction(n, partial(self._add, k)) for k, n in NAMES.items()
        }
        self.adder.menu().aboutToShow.connect(self._enable)
        self.setLayout(parts.column(self._list, parts.row(self.adder, None)))

    def _enable(self) -> None:
        for kind, item in self._items.items():
            item.setEnabled(kind in _UNAIMED or bool(self._targets(kind)))

    def _add(self, kind: EffectKind) -> None:
        target, district = next(iter(self._targets(kind)), (None, None))
        self._edited((*self._effects, Effect(kind=kind, target=target, district=district)))

    def _change(self, at: int, **change: Any) -> None:
        if "aim" in change:
            change = dict(zip(("target", "district"), change["aim"], strict=True))
        self._edited(
            (*self._effects[:at], self._effects[at].but(**change), *self._effects[at + 1 :])
        )

    def _remove(self, at: int) -> None:
        self._edited(self._effects[:at] + self._effects[at + 1 :])

    def _form(self, at: int, kind: EffectKind) -> Form:
        aim = Field("aim", "Which", Choice(partial(self._targets, kind)))
        steps = Field("amount", "Steps", Number(-24, 24))
        fields = {
            EffectKind.SHIFT_DEFCON: [aim, steps],
            EffectKind.SET_DEFCON: [aim, Field("level", "To", Choice(titled(Level)))],
            EffectKind.ADD_DICE: [Field("amount", "Dice", Number(-500, 500))],
            EffectKind.MOVE_TRACK: [aim, steps],
            EffectKind.OPEN_MISSION: [aim],
            EffectKind.SHOW_TEXT: [Field("text", "Line", Text("What the players read"))],
        }[kind]
        form = Form(fields, partial(self._change, at))
        remove = parts.button(
            "Remove this effect", partial(self._remove, at), icon="close", role="flat"
        )
        self._list.addWidget(
            parts.card(parts.row(parts.label(NAMES[kind], "strong"), None, remove), form)
        )
        return form

    def fill(self, effects: tuple[Effect, ...], subject: Hashable) -> None:
        if [each.kind for each in effects] != [each.kind for each in self._effects]:
            parts.clear(self._list)
            self.forms = [self._form(at, each.kind) for at, each in enumerate(effects)]
        self._effects = effects
        for form, effect in zip(self.forms, effects, strict=True):
            form.fill(dict(effect) | {"aim": (effect.target, effect.district)}, subject)
