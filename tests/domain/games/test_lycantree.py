from collections import Counter
from math import sqrt

import pytest

from domain.games.lycantree.lists import MemberQuestion, Section
from domain.games.lycantree.state import MOST_RELATIVES, YOU, Phase
from domain.mechanics.dice import DiceRolled
from projections.recap import as_markdown, recap_of
from projections.viewer import WATCHER
from services.conformance.table import Table

SLUG = "lycantree"
MOTHER = 1
ALL_FOUR = {question.value: "An answer." for question in MemberQuestion}


def wolf(kinship, age):
    return {"name": kinship.title(), "pronouns": "they", "age": age, "kinship": kinship}


def pack(age=19, kin=(("uncle", 95),)):
    return {
        "you": wolf("self", age),
        "parent": wolf("maternal_parent", 140),
        "kin": [wolf(*each) for each in kin],
    }


def journal(members=3, seed=0):
    table = Table(SLUG, 1, seed=seed)
    table.send(0, "create_pack", **pack(kin=[("uncle", 95)] * (members - 2)))
    return table


def unfinished():
    table = journal()
    table.send(0, "close_journal")
    return table


SCRIPTED = [unfinished]


@pytest.mark.parametrize(("members", "entries"), [(3, 28), (4, 35), (5, 42)])
def test_a_finished_journal_has_seven_entries_a_member_and_seven_more(members, entries):
    table = journal(members).play_out()
    assert table.outcome["result"] == "future_told"
    assert table.outcome["measures"]["entries"] == entries
    (progress,) = (each for each in table.view()["board"] if each["type"] == "clock")
    assert progress["value"] == progress["size"] == entries
    rolls = (each.event for each in table.session.entries if isinstance(each.event, DiceRolled))
    assert Counter(roll.sides for roll in rolls for _ in roll.faces) == {
        10: 3 * (members - 1),
        6: 6,
    }
    assert all(each.member != YOU for each in table.state.entries if each.section is Section.DEEDS)


@pytest.mark.parametrize(
    ("members", "why"),
    [
        (pack(age=17), "at least 18"),
        (pack(age=30, kin=[("sibling", 25)]), "older than you"),
        (pack(age=30, kin=[("sibling", 30)]), "older than you"),
        (pack(kin=[("grandparent", 300)]), "sibling, aunt or uncle"),
        (pack(kin=[("aunt", 90)] * 4), "three to five"),
        (pack(kin=[]), "three to five"),
        (pack(kin=[("aunt", 90), ("maternal_parent", 90)]), "one maternal parent"),
    ],
)
def test_a_pack_is_refused(members, why):
    assert why in Table(SLUG, 1).refused(0, "create_pack", **members)


def test_the_fourth_answer_rolls_and_a_repeat_is_another_occasion():
    table = journal()
    table.send(0, "answer_prompt", member=MOTHER, duty="A", character="B", trust="C")
    assert not table.state.untold
    table.script(3, 3, 10).send(0, "answer_prompt", member=MOTHER, bond="D")
    assert [each.topic for each in table.state.untold.values()] == ["hunters", "hunters", "borders"]
    table.refused(0, "tell_event", write_ups=[{"entry": 4, "text": "Twice."}] * 2)
    table.send(0, "tell_event", write_ups=[{"entry": n, "text": "So."} for n in (6, 4, 5)])
    table.send(0, "close_journal")
    assert table.outcome["result"] == "left_unfinished"
    assert table.outcome["measures"]["repeated_rolls"] == 1


def test_a_question_is_answered_once_and_never_with_nothing():
    table = journal()
    assert "at least one" in table.refused(0, "answer_prompt", member=YOU)
    table.send(0, "answer_prompt", member=YOU, duty="Errands.")
    table.refused(0, "answer_prompt", member=YOU, duty="Chores.")


def test_the_pack_waits_for_the_last_deed():
    table = journal()
    for member in range(3):
        table.send(0, "answer_prompt", member=member, **ALL_FOUR)
    *deeds, last = table.state.untold
    for entry in deeds:
        table.send(0, "tell_event", write_ups=[{"entry": entry, "text": "So."}])
    table.refused(0, "answer_for_pack", renown="Feared.")
    table.send(0, "tell_event", write_ups=[{"entry": last, "text": "So."}])
    assert table.state.phase is Phase.PACK_STORY


def test_a_revision_rolls_nothing_and_takes_the_old_words_out_of_the_recap():
    table = journal()
    table.send(0, "answer_prompt", member=MOTHER, **ALL_FOUR | {"duty": "First thoughts."})
    table.refused(0, "revise_entry", entry=4)
    assert len(table.send(0, "revise_entry", entry=0, text="Second thoughts.")) == 1
    recap = as_markdown(recap_of(table.session, WATCHER), table.sandbox.words)
    assert "Second thoughts" in recap
    assert "First thoughts" not in recap


def test_three_deeds_hold_a_repeat_as_often_as_three_d10s_do():
    repeats = []
    for seed in range(100):
        table = journal(5, seed)
        for member in range(1, 5):
            *_, rolled = table.send(0, "answer_prompt", member=member, **ALL_FOUR)
            repeats.append(len({entry.topic for entry in rolled.entries}) < 3)
    exact = 1 - 0.9 * 0.8
    assert abs(sum(repeats) / len(repeats) - exact) < 4 * sqrt(exact * (1 - exact) / len(repeats))


def test_a_page_keeps_the_order_of_the_questions():
    table = journal()
    for question in reversed(MemberQuestion):
        table.send(0, "answer_prompt", member=YOU, **{question.value: "An answer."})
    (page,) = (each for each in table.view()["board"] if each["type"] == "sheet")
    assert [row["label"] for row in page["rows"]] == [each.label for each in MemberQuestion]


def test_the_tree_has_room_for_only_so_many_relatives():
    table = journal()
    table.send(0, "add_relative")
    table.arrange(relatives=table.state.relatives * (MOST_RELATIVES - 1)).send(0, "add_relative")
    assert "add_relative" not in table.offered(0)
