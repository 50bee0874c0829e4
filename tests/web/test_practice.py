from tests.harness.api import client
from tests.harness.books import by_face_value, refusal

AIM = {"skill": "place_value", "misconception": "face_value"}


def test_practice_that_the_device_keeps_is_marked_and_goes_to_its_end(server):
    def after(*moves, results=()):
        return client(server.url).post(
            "/api/practice", json={"aim": AIM, "seed": 5, "results": results, "moves": moves}
        )

    slip = {"index": 0, **by_face_value(after().json()["sum"]["question"])}
    assert after(slip).json()["sum"]["feedback"]["code"] == "sums.slip.face_value"
    assert refusal(after(slip, slip)) == (409, "sums.tried_that")
    skip = {"type": "sum_skip", "index": 9}
    finished = after(skip, skip, results=[True] * 9).json()
    assert (finished["sum"], finished["results"]) == (None, [True] * 9 + [None])


def test_a_worksheet_has_ten_questions_and_their_answers(server):
    sheet = client(server.url).post("/api/worksheets", json={"aim": AIM, "seed": 1}).json()
    assert len(sheet["questions"]) == 10
    for each in sheet["questions"]:
        question = each["question"]
        assert int(each["answer"]) == int(question["number"][question["at"]]) * 10 ** question["place"]
