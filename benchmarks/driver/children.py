"""What a child might do next, in any of the three games. They are often wrong, which costs the most."""

import asyncio
import random

from driver.screens import Json, Screen

THINKING = (1, 4)  # seconds before each action
COACHED = 0.3  # of results screens
CALLING = 0.05  # of the chances to call "Low score!"


async def play(screen: Screen) -> None:
    while True:
        await asyncio.sleep(random.uniform(*THINKING))
        if action := _next_action(screen.view):
            table = screen.view["table"]
            if action["move"]["type"] == "carry_on" and "cards" not in table["game"]:
                await _ask_the_coach(screen, action["seat"])
            await screen.act(action)


def move(view: Json, kind: str = "move", **fields: object) -> Json:
    table = view["table"]
    return {"type": kind, "seat": table["mine"][0], "decision": table["decision"], "move": fields}


async def _ask_the_coach(screen: Screen, seat: int) -> None:
    if random.random() < COACHED:
        await screen.http.request("GET", f"{screen.room}/coach?seat={seat}")


def _next_action(view: Json) -> Json | None:
    table, choices = view["table"], view["choices"]
    if not choices:
        return None
    if turn := table["sum"]:
        asked = turn["sum"]
        if asked["stage"] == "asking" and asked["question"]["kind"] != "order":
            return move(
                view, "sum", type="sum_answer", index=asked["index"], text=str(random.randrange(9999))
            )
    elif table["game"]["phase"] == "thinking":
        return move(view, **_on_a_deal(table["game"]))
    elif random.random() > CALLING:
        choices = [choice for choice in choices if choice["move"]["type"] != "call"]
    return random.choice(choices) if choices else None


def _on_a_deal(game: Json) -> Json:
    work, draw = game["work"], random.random()
    if work["asked"]:
        return {"type": "result", "text": str(random.randrange(20))}
    if draw < 0.1:
        return {"type": "pass"}
    if draw < 0.3 and work["next_hint"]:
        return {"type": "hint", "rung": work["next_hint"]}
    if draw < 0.45:
        first, *rest = game["deal"]["cards"]
        return {"type": "answer", "text": f"{first}{''.join(random.choice('+-*') + str(n) for n in rest)}"}
    if len(work["tiles"]) < 2:
        return {"type": "undo", "keep": 0}
    left, right = random.sample(work["tiles"], 2)
    return {"type": "merge", "left": left["id"], "operation": random.choice("+-*"), "right": right["id"]}
