from tests.support.hosts import storage  # noqa: F401
from tests.support.postgres import database, postgres  # noqa: F401
