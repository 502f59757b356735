"""Finds the packages. The manual and the resources are installed inside `gmdesk`."""

from setuptools import find_packages, setup

setup(packages=[*find_packages(include=["gmdesk", "gmdesk.*"]), "gmdesk.docs", "gmdesk.resources"])
