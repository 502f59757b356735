"""Marks for the tests that not every system can run."""

from importlib.util import find_spec

import pytest

needs_proofs = pytest.mark.skipif(
    find_spec("ortools") is None, reason="OR-Tools is not installed, so no plan is proven"
)
