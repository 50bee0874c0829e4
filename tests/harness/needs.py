"""Programs that some tests need and that a developer's machine may lack."""

import os
from typing import TypeVar

import pytest

T = TypeVar("T")


def require(found: T | None, what: str, how_to_get_it: str) -> T:
    """Returns `found`. Without it the test is skipped, except in CI, where a skip would hide a gap."""
    if found:
        return found
    message = f"{what} is needed for this test. {how_to_get_it}"
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(message, pytrace=False)
    pytest.skip(message)
