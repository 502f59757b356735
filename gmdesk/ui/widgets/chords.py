"""What a key press is: a character or a chord, and what this computer calls it.

A chord is held as Qt's portable text, such as "Ctrl+Shift+D". On a Mac, Qt's Ctrl is ⌘.
"""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

_ROWS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")  # of a US keyboard
# The number by which each system knows those keys, whatever the layout prints on them.
_PC_CODES = (*range(2, 12), *range(16, 26), *range(30, 39), *range(44, 51))
_MAC_CODES = (
    *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37),
    *(6, 7, 8, 9, 11, 45, 46),
)
_X11_OFFSET = 8  # Wayland's too
_FIRST_NON_LATIN = 0x370  # Greek, which Cyrillic, Hebrew, Arabic and Thai follow
_FIRST_SPECIAL_KEY = 0x1000000  # Qt's keys below this are characters
_PORTABLE = QKeySequence.SequenceFormat.PortableText


def on_a_mac() -> bool:
    return sys.platform == "darwin"


def for_this_system(chord: str) -> str:
    """One of gmdesk's own chords. Option alone types characters, so there Alt becomes ⌥⌘."""
    return f"Ctrl+{chord}" if on_a_mac() and chord.startswith("Alt+") else chord


def spelt(chord: str) -> str:
    """A chord as this computer writes it: "Ctrl+Z", or "⌘Z"."""
    return QKeySequence(chord).toString(QKeySequence.SequenceFormat.NativeText)


def held(name: str) -> str:
    """Ctrl or Shift as this computer names it in a sentence."""
    return "⌘" if on_a_mac() and name == "Ctrl" else name


def readable(text: str) -> str:
    """The chord that a text from the settings stands for, or "" if it is none."""
    keys = QKeySequence.fromString(text, _PORTABLE)
    chord = keys.toString(_PORTABLE)
    return chord if keys.count() == 1 and QKeySequence(chord) == keys else ""


def character_of(event: QKeyEvent) -> str:
    """What a key press would type in a box, or "" if it is a chord or a key such as Enter."""
    modifier, modifiers = Qt.KeyboardModifier, event.modifiers()
    down = modifiers & (modifier.ControlModifier | modifier.AltModifier | modifier.MetaModifier)
    alt_gr = sys.platform == "win32" and down == modifier.ControlModifier | modifier.AltModifier
    option = on_a_mac() and down == modifier.AltModifier
    types = not down or alt_gr or option
    return event.text() if types and event.text().isprintable() else ""


def _us_legend(event: QKeyEvent) -> str:
    """The digit or letter that a US keyboard has on the key that was pressed, if any."""
    if on_a_mac():
        codes, code = _MAC_CODES, event.nativeVirtualKey()
    else:
        offset = 0 if sys.platform == "win32" else _X11_OFFSET
        codes, code = _PC_CODES, event.nativeScanCode() - offset
    return "".join(_ROWS)[codes.index(code)] if code in codes else ""


def latin_key(event: QKeyEvent) -> int:
    """The key that was pressed, by its place where the layout has no digit or Latin letter there.

    So Ctrl+é is Ctrl+2 on AZERTY, and Ctrl+Ы is Ctrl+S in Russian. Latin letters go by their
    legends, so Ctrl+Z is where AZERTY prints a Z.
    """
    key, legend = event.key(), _us_legend(event)
    is_digit_chord = legend.isdigit() and not character_of(event)
    is_foreign_letter = legend.isalpha() and _FIRST_NON_LATIN <= key < _FIRST_SPECIAL_KEY
    return ord(legend) if is_digit_chord or is_foreign_letter else key


def chord_of(event: QKeyEvent) -> str:
    """The chord that a key press makes, or "" for a key such as Shift that is only held."""
    key, names, modifier = latin_key(event), Qt.Key, Qt.KeyboardModifier
    only_held = (names.Key_AltGr, names.Key_Super_L, names.Key_Super_R, names.Key_unknown, 0)
    if names.Key_Shift <= key <= names.Key_ScrollLock or key in only_held:
        return ""
    # The modifiers to keep are named, because on Windows `~ShiftModifier` leaves out Ctrl too.
    beside_shift = modifier.ControlModifier | modifier.AltModifier | modifier.MetaModifier
    down = event.modifiers() & (beside_shift | modifier.ShiftModifier)
    if down == modifier.AltModifier and event.modifiers() & modifier.KeypadModifier:
        return ""  # Windows types é for Alt and 0233 on the keypad
    if key < _FIRST_SPECIAL_KEY and key != names.Key_Space and not chr(key).isalnum():
        down &= beside_shift  # Shift is part of a symbol such as ?
    return QKeySequence(key | down.value).toString(_PORTABLE)


def zoom_step(event: QKeyEvent) -> int:
    """1 for a key that zooms in, -1 for one that zooms out, and 0 for any other."""
    steps = {"Ctrl++": 1, "Ctrl+=": 1, "Ctrl+Up": 1, "Ctrl+-": -1, "Ctrl+Down": -1}
    return steps.get(chord_of(event), 0)
