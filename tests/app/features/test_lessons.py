from rickety_kate.coach.teaching.guide import guided_deal
from rickety_kate.coach.teaching.lessons import LESSONS
from tests.support.history import API, export_of, get, keep, played, post, refusal, table_of
from tests.support.server import another


def test_a_lesson_is_done_when_every_step_is_answered(stored):
    for name, lesson in LESSONS.items():
        sent = get(stored, f"/lessons/{name}")["steps"]
        assert [step["view"]["hand"] for step in sent] == [list(step.view.hand) for step in lesson.steps]
        for number, step in enumerate(lesson.steps, 1):
            assert name not in export_of(stored)["lessons"]
            assert post(stored, f"/lessons/{name}/steps/{number}", cards=step.answers[0])["correct"]
    assert [lesson["done"] for lesson in get(stored, "/lessons")["lessons"]] == [True] * len(LESSONS)
    assert not any(lesson["done"] for lesson in get(another(stored), "/lessons")["lessons"])


def test_a_lesson_begun_at_its_last_step_is_not_done_until_the_others_are(client):
    for name, lesson in LESSONS.items():
        for number, step in reversed(list(enumerate(lesson.steps, 1))):
            assert name not in export_of(client)["lessons"]
            marked = post(client, f"/lessons/{name}/steps/{number}", cards=step.answers[0])
            assert marked["steps_left"] == list(range(1, number))
        assert name in export_of(client)["lessons"]


def test_a_wrong_or_illegal_answer_finishes_nothing(client):
    steps = LESSONS["passing"].steps
    path, step = f"/lessons/passing/steps/{len(steps)}", steps[-1]
    wrong = [card for card in step.view.hand if card not in step.answers[0]][:3]
    assert not post(client, path, cards=wrong)["correct"]
    assert refusal(client.post(API + path, json={"cards": wrong[:1]})) == (
        422,
        "You must pass 3 different cards",
    )
    assert "is not a card" in refusal(client.post(API + path, json={"cards": ["joker"]}))[1]
    assert client.post(f"{API}/lessons/passing/steps/0", json={"cards": wrong}).status_code == 404
    assert refusal(client.get(f"{API}/lessons/juggling")) == (404, "There is no such lesson.")
    assert export_of(client)["lessons"] == []


def test_the_guided_deal_is_resumed_and_guides_only_its_own_player(client):
    table = post(client, "/guided")["id"]
    assert table_of(client, table).game.deal == guided_deal()
    assert post(client, "/guided")["id"] == get(client, "/lessons")["guided"]["table"] == table
    assert get(client, f"/guided/{table}")["note"]["topic"] == "passing"
    assert another(client).get(f"{API}/guided/{table}").status_code == 404


def test_the_guide_is_no_way_to_get_hints_in_a_counted_game(client):
    response = client.get(f"{API}/guided/{keep(client, played(1))}")
    assert refusal(response) == (404, "That is not your guided deal.")
