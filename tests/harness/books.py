"""A teacher with a class book, and its pupils, through the HTTP API."""

from tests.harness.api import Device, client, play_until

NAMES = "Ava\nBo\nCy\nDi\nEd\nFlo"
SUMS = {"game": "nasty", "options": {"sums": True, "rounds": 4, "squares": 3}}


class Keyholder:
    def request(self, method, path="", **more):
        headers = {"Authorization": f"Bearer {self.key}"}
        return client(self.url).request(method, self.root + path, headers=headers, **more)

    def get(self, path="", **params):
        return self.request("GET", path, params=params).raise_for_status().json()

    def post(self, path, /, **body):
        reply = self.request("POST", path, json=body)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def refused(self, path, /, **body):
        return refusal(self.request("POST", path, json=body))


class Book(Keyholder):
    def __init__(self, url, id, key):
        self.url, self.id, self.key, self.root = url, id, key, f"/api/classes/{id}"

    def change(self, **change):
        return self.post("/changes", change=change)

    def pupil(self, name):
        return next(pupil for pupil in self.get()["pupils"] if pupil["name"] == name)

    def lesson(self, **plan):
        return Device(self.url, **self.post("/lessons", **plan or SUMS))

    def try_signing_in(self, **body):
        return client(self.url).post("/api/pupil/sign-in", json={"code": self.get()["code"], **body})

    def sign_in(self, name):
        pupil = self.pupil(name)
        reply = self.try_signing_in(pupil=pupil["id"], password=pupil["password"]).raise_for_status()
        return Child(self.url, reply.json()["token"])

    def card(self, name):
        number = self.pupil(name)["id"]
        return next(card["link"]["url"] for card in self.get("/cards")["cards"] if card["pupil"] == number)

    def guest(self, teacher, name):
        joined = teacher.join(name, class_code=self.get()["code"]).raise_for_status().json()
        return Device(self.url, teacher.code, joined["token"], name)

    def skills(self, name):
        pupil = next(pupil for pupil in self.get("/progress")["pupils"] if pupil["name"] == name)
        return {each["skill"]: each for each in pupil["skills"]}


class Child(Keyholder):
    root = "/api/pupil"

    def __init__(self, url, token):
        self.url, self.key = url, token

    def sit(self):
        return Device(self.url, **self.post("/seat"))


def refusal(reply):
    assert 400 <= reply.status_code < 500, reply.text
    return reply.status_code, reply.json()["error"]["code"]


def new_book(server, names=NAMES, name="4B"):
    reply = client(server.url).post("/api/classes", json={"name": name, "names": names})
    assert reply.status_code == 201, reply.text
    return Book(server.url, **reply.json())


def imported(server, file):
    return Book(
        server.url, **client(server.url).post("/api/classes/import", content=file).raise_for_status().json()
    )


def rightly(question):
    """A move that answers a question about a board."""
    if question["kind"] == "order":
        values = [float(entry["number"]) for entry in question["entries"]]
        order = sorted(range(len(values)), key=values.__getitem__, reverse=question["first"] == "largest")
        return {"type": "sum_order", "order": order}
    if question["kind"] == "digit":
        return {"type": "sum_answer", "text": question["number"][question["at"]] + "0" * question["place"]}
    return {"type": "sum_answer", "text": str(sum(map(int, question["addends"])))}


def by_face_value(question):
    if question["kind"] == "digit":
        return {"type": "sum_answer", "text": question["number"][question["at"]]}
    return rightly(question)


def at_sums(view):
    return view["table"]["sum"] or view["table"]["over"]


def do_sums(device, answering=rightly):
    while turn := device.table()["sum"]:
        index, question = turn["sum"]["index"], turn["sum"]["question"]
        stage = device.move(None, "sum", index=index, **answering(question))["table"]["sum"]["sum"]["stage"]
        device.move(None, "sum", index=index, type="sum_next" if stage == "right" else "sum_skip")


def play_with_sums(answering):
    """To the end of the game, for each device and its way of answering."""
    while not all(device.table()["over"] for device in answering):
        play_until(list(answering), at_sums)
        for device, way in answering.items():
            do_sums(device, way)


def practise(child, answering, count=10):
    path = f"/practice/{child.get()['practice'][0]['id']}"
    view = child.get(path)
    for _ in range(count):
        index = view["sum"]["index"]
        stage = child.post(path, move={"index": index, **answering(view["sum"]["question"])})["sum"]["stage"]
        view = child.post(path, move={"index": index, "type": "sum_next" if stage == "right" else "sum_skip"})
    return view
