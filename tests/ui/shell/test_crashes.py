"""What could bring the whole process down. Each case runs in a process of its own."""

import subprocess
import sys

START = """
import sys
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from gmdesk.ui import app as gmdesk_app

app = QApplication([])

def begin():
    [window] = [each for each in app.topLevelWidgets() if each.objectName() == "gm"]
    QTest.qWaitForWindowActive(window)
    try:
        play(window)
    finally:
        QTimer.singleShot(0, lambda: app.exit(0))

QTimer.singleShot(0, begin)
"""
RUN = "\nsys.exit(gmdesk_app.run(None, sample=True, seed=1))"

TYPING_IN_A_FILE_DIALOG = """
def type_and_cancel():
    QTest.qWaitForWindowActive(app.activeModalWidget())
    for key in (Qt.Key_Z, Qt.Key_Backspace, Qt.Key_Escape, Qt.Key_Escape):
        if app.activeModalWidget():
            QTest.keyClick(app.focusWindow(), key)

def play(window):
    QTimer.singleShot(0, type_and_cancel)
    print(window.desk.dialogs.ask_save("Save", "zeal", {".pdf": "PDF"}))
"""

A_FAULT_IN_AN_EVENT = """
class Faulty(QWidget):
    def closeEvent(self, event):
        1 / 0

def play(window):
    Faulty().close()
"""


def played(program):
    command = [sys.executable, "-c", START + program + RUN]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stderr
    return done


def test_the_keyboard_works_in_a_file_dialog():
    done = played(TYPING_IN_A_FILE_DIALOG)
    assert done.stdout.split() == ["None"] and "Traceback" not in done.stderr


def test_a_fault_in_a_widgets_event_method_is_logged_and_survived(home):
    played(A_FAULT_IN_AN_EVENT)
    assert "ZeroDivisionError" in (home / "gmdesk.log").read_text("utf-8")
