"""Showing a map of any kind."""

from PySide6.QtGui import QColor

FOG = QColor("#0d0e12")  # over whatever the players do not know
