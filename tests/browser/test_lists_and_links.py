"""Pasted lists are shown back, and a deal's link never fails in silence."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE

REGISTER = "Name\tPassword\nLee, Mia\tsecret\n\t\nLee, Bo\tsecret\n李明\tsecret"
LINK = "/new/target-number?"


def seats(screen):
    return [seat["name"] for seat in screen.api().table()["seats"]]


@pytest.mark.parametrize("pasted", [REGISTER, REGISTER + "\t" + "notes " * 2000], ids=["narrow", "wide"])
def test_a_pasted_register_is_shown_back_and_only_its_names_are_kept(device, server, pasted):
    screen = device(server, size=PHONE).open("/new/nasty")
    screen.tap("Friends on this screen")
    screen.fill("Names", pasted)
    expect(screen(".name-list li")).to_have_text(["Mia", "Bo", "李明"])
    screen.tap(screen.control("Play", exact=True))
    assert seats(screen) == ["Mia", "Bo", "李明"]
    assert "secret" not in screen.page.evaluate("JSON.stringify(localStorage)")


def test_a_whole_class_is_in_sight_on_a_phone_once_pasted(device, server):
    screen = device(server, size=PHONE).open("/new/nasty")
    screen.tap("Friends on this screen")
    screen.fill("Names", "\n".join(f"Child {number}" for number in range(30)))
    expect(screen(".name-list li").last).to_be_in_viewport()
    last, bar = screen(".name-list li").last.bounding_box(), screen(".launch").bounding_box()
    assert last["y"] + last["height"] <= bar["y"]


def test_the_print_page_says_who_gets_a_line_to_write_on(device, server):
    screen = device(server, size=PHONE).open("/print")
    screen.tap("Nasty")
    screen.fill("Names", REGISTER)
    expect(screen(".name-list li")).to_have_text(["Mia", "Bo", "李明"])
    expect(screen(".unprintable")).to_contain_text("李明 has letters that can't be printed")


def test_a_link_with_a_mistake_says_what_it_is_and_offers_a_new_deal(device, server):
    screen = device(server, size=PHONE)
    for query, words in {
        "deal=2-3-8-8-make-4": "needs 5 cards, and it has 4",
        "deal=2-3-8-8-19-make-4": "no card “19”",
        "deal=2-3-8-8-9-make-0": "no card “0”",
        "deal=2-3-8-8-9-ma": "what number to make",
        "deel=2-3-8-8-9-make-4": "cards are missing",
        "deal=2-3-8-8-9-make-4&numbers=who": "no rule “numbers=who”",
    }.items():
        expect(screen.open(LINK + query)(".problem")).to_contain_text(words)
    screen.tap("Play a new deal")
    assert screen.api().table()["game"]["options"]["deal"] is None


def test_a_full_stop_after_a_link_is_no_mistake(device, server):
    screen = device(server).open(LINK + "deal=2-3-8-8-9-make-4.")
    screen.tap(screen.control("Play", exact=True))
    assert screen.api().table()["game"]["options"]["deal"] == {"cards": [2, 3, 8, 8, 9], "target": 4}


def test_an_impossible_deal_gives_way_to_a_new_one_by_the_same_rules(device, server):
    screen = device(server, size=PHONE).open(LINK + "deal=2-2-4-4-6-make-1&signs=as")
    screen.expected.append("400")
    screen.tap(screen.control("Play", exact=True))
    expect(screen(".problem")).to_be_visible()
    screen.tap("Play a new deal")
    options = screen.api().table()["game"]["options"]
    assert (options["deal"], options["operations"]) == (None, "+-")
