import json

from tests.support.cli import run_cli


def test_it_lists_rivals_whose_ids_are_levels():
    rivals = json.loads(run_cli("rivals", "--json").out)
    assert len(rivals) >= 12
    assert all(rival.keys() == {"id", "name", "style", "rating"} for rival in rivals)
    assert all(rival["style"] in run_cli("rivals").out for rival in rivals)
    match = json.loads(run_cli("arena", rivals[0]["id"], rivals[1]["name"], "--deals", 2, "--json").out)
    assert (match["a"]["name"], match["b"]["name"]) == ("joey", "rosie")
    assert "Pip, Pip 2 and Pip 3" in run_cli("play", "--level", "Pip", "--plain", stdin="quit\n").out
