"""Names can be told apart, and real ones are left alone."""

import pytest

from projections.names import told_apart
from services.conformance.table import Table

REAL = [
    "Zoë",
    "李小龙",
    "محمد",
    "می\u200cخواهم",
    "क्\u200dष",
    "👩\u200d🚀",
    "שרה\u200f",
    "Ｊo",
    "jon",
]


def names(table):
    return [seat["name"] for seat in table.view(0)["seats"]]


def test_real_names_are_never_altered():
    assert told_apart(REAL) == REAL
    table = Table("fall", 3)
    for name in REAL:
        table.send(0, "rename", name=name)
        assert names(table)[0] == name


def test_a_number_is_one_that_nobody_has_taken():
    assert told_apart(["Jon", "Jon ", "Jon (2)"]) == ["Jon", "Jon (3)", "Jon (2)"]


def test_repeated_names_differ_wherever_they_are_shown_until_one_is_changed():
    table = Table("fall", 3)
    for seat, name in enumerate(["Jon", "Jon", "J\u200bon"]):
        table.send(seat, "rename", name=name)
        table.send(seat, "create_character", name="Mara")
    assert names(table) == ["Jon", "Jon (2)", "J\u200bon (3)"]
    [want] = [
        a for a in table.view(0)["actions"] if a["type"] == "set_want" and a["kind"] == "game"
    ]
    assert want["schema"]["properties"]["toward"]["x-labels"] == ["Mara (2)", "Mara (3)"]
    assert table.view(0)["state"]["names"] == {"0": "Mara", "1": "Mara", "2": "Mara"}
    assert table.events(0)[-1]["data"]["character"]["name"] == "Mara"
    table.send(0, "rename", name="Ana")
    assert names(table) == ["Ana", "Jon", "J\u200bon (2)"]


@pytest.mark.parametrize(
    "name", ["\u3164", "\u200b\u200d", "\u2800", "\u00a0\u3000", "\u202e", "\x01", " \x7f"]
)
def test_a_name_with_nothing_to_see_is_refused(name):
    assert "can be seen" in Table("fall", 3).refused(0, "rename", name=name)


def test_no_name_turns_its_sentence_around_not_even_a_stored_one():
    table = Table("fall", 3)
    table.send(0, "rename", name="Ana\u202e")
    assert "\u202e" not in table.told(1)
    assert told_apart(["Ana\u202e", "\u3164"]) == ["Ana", "Nameless"]
