import pytest

from rickety_kate.core.rules import PRESETS, Rules
from rickety_kate.formats.rules_file import FILE_LIMIT, parse_rules
from rickety_kate.sentences.wording import worded


def test_presets_come_with_their_rules_in_full(client):
    presets = client.get("/api/rules/presets").json()["presets"]
    assert [Rules.from_dict(each["rules"]) for each in presets] == [Rules.preset(name) for name in PRESETS]


def test_an_exported_file_is_the_one_that_the_terminal_and_import_read(client):
    rules = Rules.preset("spot", players=5, moon="choose")
    file = client.post("/api/rules/export", json=rules.to_dict() | {"name": "Zoë’s"}).content
    assert parse_rules(file) == ("Zoë’s", rules)
    imported = client.post("/api/rules/import", content=file).json()
    assert (imported["name"], imported["rules"]) == ("Zoë’s", rules.to_dict())


@pytest.mark.parametrize("route", ["describe", "export"])
@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"players": 5, "pass_cycle": ["across"]}', 422, "Nobody sits across"),
        (b'{"\\ud800": 1}', 422, "should be text"),
        (b'{"removed": ["\\ud800"]}', 422, "removed"),
        (b'{"moon": {"a": 1}}', 422, "moon must be one of"),
        (b"[1]", 422, "table of keys"),
        (b"moon = 1", 422, "as JSON"),
        pytest.param(b"[" * 20_000, 422, "as JSON", id="deep"),
        pytest.param(b" " * (FILE_LIMIT + 1), 413, "larger than 32 KB", id="large"),
    ],
)
def test_bad_rules_are_refused_with_their_cause(client, route, body, status, cause):
    reply = client.post(f"/api/rules/{route}", content=body)
    assert reply.status_code == status
    assert cause in worded(reply.json()["detail"])
