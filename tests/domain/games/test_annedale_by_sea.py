import json

import pytest

from domain.games.annedale_by_sea.lists import Topic
from domain.games.annedale_by_sea.state import MOST_LETTERS, MOST_TOPICS, Phase
from domain.mechanics.playing_cards import DECK
from projections.recap import as_markdown, recap_of
from projections.viewer import WATCHER
from services.conformance.table import Table

SLUG = "annedale-by-sea"
MARNIE, RIDLEY = 0, 1


def writing(first="marnie", false_word="cheerful"):
    table = Table(SLUG, 2)
    table.send(
        MARNIE,
        "create_character",
        character="marnie",
        true_words=["honest", "weary"],
        false_word=false_word,
    )
    table.send(RIDLEY, "create_character")
    table.send(MARNIE, "propose_terms", lift="beach", first=first)
    table.vote("yes")
    return table.play_until(lambda state: state.phase is Phase.LETTERS)


def post(table, letters):
    for _ in range(letters):
        table.send(table.state.turn, "send_letter", text="Three short words")
    return table


def trailed_off():
    table = post(writing(), 1)
    table.send(RIDLEY, "welcome_topic")
    table.send(RIDLEY, "forbid_topic")
    table.send(MARNIE, "trail_off")
    return table


SCRIPTED = [trailed_off]


def board_of(table, seat):
    return json.dumps(table.view(seat)["board"], ensure_ascii=False)


@pytest.mark.parametrize(
    ("false_word", "why"), [("funny", "Marnie’s own"), ("honest", "both true and false")]
)
def test_the_false_word_is_a_third_from_the_characters_own_list(false_word, why):
    claim = {"character": "marnie", "true_words": ["honest", "weary"], "false_word": false_word}
    assert why in Table(SLUG, 2).refused(0, "create_character", **claim)


def test_a_character_is_claimed_once():
    table = Table(SLUG, 2)
    claim = {"character": "marnie", "true_words": ["honest", "weary"], "false_word": "naive"}
    table.send(1, "create_character", **claim)
    assert "taken" in table.refused(0, "create_character", **claim)


@pytest.mark.parametrize(
    ("first", "seat", "card", "phrases"),
    [
        ("ridley", RIDLEY, "7S", ("price tag", "dreamed")),
        ("marnie", MARNIE, "7C", ("Hard words with Oma", "rankles", "never cheerful")),
    ],
)
def test_the_rank_gives_the_event_and_the_suit_its_colour(first, seat, card, phrases):
    table = writing(first)
    table.script(card).send(seat, "draw_prompts")
    assert all(phrase in board_of(table, seat) for phrase in phrases)


def test_words_and_cards_are_private_until_the_end():
    twins = writing(false_word="cheerful"), writing(false_word="lonely")
    for table, card in zip(twins, ("7C", "QH"), strict=True):
        table.script(card).send(MARNIE, "draw_prompts")
        post(table, 2)
    for viewer in (RIDLEY, None):
        assert twins[0].known_to(viewer) == twins[1].known_to(viewer)
    twins[0].send(RIDLEY, "trail_off")
    assert "never cheerful" in twins[0].told(RIDLEY)
    assert "Behind letter 1 lay the 7 of clubs" in twins[0].told(RIDLEY)


def test_an_empty_deck_is_remade_from_the_discards_alone():
    table = writing()
    table.send(MARNIE, "draw_prompts", count=50)
    post(table, 2).send(MARNIE, "draw_prompts", count=5)
    assert (table.state.decks["marnie"].left, table.state.discards(MARNIE)) == (47, ())
    assert len(set(table.state.prompts(MARNIE))) == 5
    assert "no more than" in table.refused(MARNIE, "draw_prompts", count=48)


def test_the_seat_that_has_just_written_may_only_wait_or_trail_off():
    table = post(writing(), 1)
    table.refused(MARNIE, "send_letter", text="And another thing.")
    table.refused(MARNIE, "draw_prompts")
    table.refused(RIDLEY, "send_letter", text=" ")
    table.send(MARNIE, "trail_off")
    assert table.outcome["result"] == "trailed_off"


def test_only_letters_after_the_yes_are_last():
    table = post(writing(), 4)
    table.send(RIDLEY, "propose_ending")
    post(table, 1).vote("yes")
    assert "true reason" in board_of(table, RIDLEY)
    assert not post(table, 1).outcome
    outcome = post(table, 1).outcome
    assert outcome["result"] == "farewell"
    assert outcome["measures"]["letters"] == {"0": 4, "1": 3}
    assert outcome["measures"]["words"] == {"0": 12, "1": 9}


def test_the_measures_time_replies_and_count_prompts():
    table = writing()
    table.script("2H", "3H").send(MARNIE, "draw_prompts", count=2)
    for seconds in (5, 10, 60, 1_000):
        table.wait(seconds)
        post(table, 1)
    table.send(MARNIE, "trail_off")
    measures = table.outcome["measures"]
    assert (measures["median_seconds_to_reply"], measures["share_with_a_prompt"]) == (60, 0.25)
    assert measures["cards_by_suit"]["hearts"] == 2


def test_the_lifted_topic_can_be_forbidden_again_without_a_vote():
    table = writing()
    assert Topic.BEACH not in table.state.forbidden
    table.send(RIDLEY, "forbid_topic", topic="beach")
    assert set(table.state.forbidden) == set(Topic)
    table.refused(MARNIE, "propose_terms", lift="war", first="marnie")


@pytest.mark.parametrize("seed", range(5))
def test_letters_alternate_and_stay_and_no_card_is_lost(seed):
    sent = ()
    for state in Table(SLUG, 2, seed=seed).states():
        assert state.letters[: len(sent)] == sent
        sent = state.letters
        assert abs(sum(1 if letter.seat else -1 for letter in sent)) <= 1
        assert len(set(Topic) & set(state.forbidden)) >= 3
        for seat, writer in state.writers.items():
            cards = state.decks[writer.friend].pile + state.prompts(seat) + state.discards(seat)
            assert sorted(cards) == sorted(DECK)


def test_a_topic_forbidden_in_a_players_own_words_stays_out_of_the_recap():
    table = post(writing(), 1)
    table.send(RIDLEY, "forbid_topic", topic={"own": "hospitals"})
    assert "hospitals" in board_of(table, MARNIE)
    recap = as_markdown(recap_of(table.session, WATCHER), table.sandbox.words)
    assert "the Ongoing War" in recap
    assert "hospitals" not in recap


def test_full_lists_of_topics_still_let_the_lifted_one_be_forbidden():
    table = writing().arrange(forbidden=(Topic.WAR,) * MOST_TOPICS, welcome=("tea",) * MOST_TOPICS)
    table.refused(MARNIE, "welcome_topic", topic="gulls")
    table.refused(MARNIE, "forbid_topic", topic={"own": "hospitals"})
    table.send(MARNIE, "forbid_topic", topic="beach")
    assert Topic.BEACH in table.state.forbidden


def test_the_two_letters_that_fill_the_bundle_are_the_last():
    table = post(writing(), MOST_LETTERS - 3)
    table.send(MARNIE, "propose_ending")
    assert (post(table, 1).state.phase, table.state.ballots) == (Phase.PARTING, ())
    assert post(table, 2).outcome["result"] == "farewell"


def test_both_sheets_show_the_three_words_once_the_letters_stop():
    table = writing()
    assert "never cheerful" not in board_of(table, RIDLEY)
    table.send(RIDLEY, "trail_off")
    assert all("never cheerful" in board_of(table, viewer) for viewer in (MARNIE, RIDLEY, None))
