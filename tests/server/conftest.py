from tests.support.postgres import database, postgres  # noqa: F401
from tests.support.venues import storage  # noqa: F401
