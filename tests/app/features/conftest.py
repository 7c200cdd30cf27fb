from functools import partial

import pytest

from rickety_kate.app.features import reviews
from rickety_kate.app.ports.memory import MemoryStorage
from rickety_kate.coach.analysis.review import review_steps
from tests.support.server import in_process


@pytest.fixture(autouse=True)
def _quick_reviews(monkeypatch):
    monkeypatch.setattr(reviews, "review_steps", partial(review_steps, effort=0.05))


@pytest.fixture
def client():
    with in_process(MemoryStorage()) as browser:
        yield browser


@pytest.fixture
def stored(storage):
    """A browser whose server keeps its games in memory and in each kind of database, in turn."""
    with in_process(storage) as browser:
        yield browser
