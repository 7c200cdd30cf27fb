from functools import partial

import pytest

from rickety_kate.coach.review import review_deal
from rickety_kate.server.learning import reviews
from tests.support.postgres import database, postgres  # noqa: F401
from tests.support.server import in_process


@pytest.fixture(autouse=True)
def _quick_reviews(monkeypatch):
    monkeypatch.setattr(reviews, "review_deal", partial(review_deal, effort=0.05))


@pytest.fixture
def client():
    with in_process() as browser:
        yield browser


@pytest.fixture
def stored(database):  # noqa: F811
    """A browser whose server keeps its games in each kind of database in turn."""
    with in_process(database) as browser:
        yield browser
