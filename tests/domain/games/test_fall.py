import pytest

from domain.core import Prose, replace
from domain.games.fall.state import Character, Phase
from domain.mechanics.cards import Deck, Held
from domain.mechanics.playing_cards import DECK, is_court
from services.conformance.table import Table

OPTIONS = [{"approach_names": {"clubs": "fists"}, "sheet_questions": ["Do you pray?", "Why?"]}]


def dealt(**options):
    table = Table("fall", 3, **options)
    for seat in range(3):
        table.send(seat, "create_character", clubs_hearts=4, spades_diamonds=7)
    return table.play_until(lambda state: state.phase is Phase.BETWEEN_SCENES)


def in_scene(hand=("4C", "9H"), courts=(), cast=(0, 1, 2), pile=None):
    """Seat 0 holds `hand` and `courts`. Given a `pile`, the other cards are discards."""
    table = dealt()
    table.send(1, "propose_scene")
    table.vote("yes")
    table.send(1, "frame_scene", cast=cast)
    hands = {0: hand, 1: ("2C", "2D"), 2: ("2H", "2S")}
    held = [Held(seat, card, False) for seat, cards in hands.items() for card in cards]
    held += [Held(0, card, True) for card in courts]
    rest = tuple(sorted(set(DECK) - {each.card for each in held}))
    pile = rest if pile is None else pile
    deck = Deck(pile, len(pile), tuple(held), tuple(card for card in rest if card not in pile))
    first = replace(
        table.state.characters[0], desperation=len(courts), peak_desperation=len(courts)
    )
    return table.arrange(decks={"main": deck}, characters={**table.state.characters, 0: first})


def called(**position):
    table = in_scene(**position)
    table.send(1, "call", seat=0)
    return table


def fallen():
    table = called(courts=("QC", "QD"))
    table.script("JD").send(0, "play_card", approach="clubs", card="4C")
    return table


def nobody_falls():
    table = dealt()
    table.send(0, "propose_ending")
    table.vote("yes")
    return table


def one_falls():
    table = fallen()
    table.send(0, "seal_fate")
    table.send(0, "propose_ending")
    table.vote("yes")
    return table


SCRIPTED = [nobody_falls, one_falls]


@pytest.mark.parametrize(
    ("card", "favourable"),
    [(card, True) for card in ("4C", "4H", "9H", "AS", "7S", "7D")]
    + [(card, False) for card in ("5C", "3H", "8S", "6D")],
)
def test_black_cards_are_favourable_up_to_the_trait_and_red_ones_from_it(card, favourable):
    assert Character(Prose("a"), Prose("b"), 4, 7, ()).favours(card) is favourable


def test_a_favourable_card_of_another_suit_is_refused():
    assert "suit" in called().refused(0, "play_card", approach="clubs", card="9H")


def test_an_unfavourable_card_is_refused():
    table = called(hand=("4C", "5C"))
    assert "favourable" in table.refused(0, "play_card", approach="clubs", card="5C")


def test_court_cards_add_desperation_and_are_replaced():
    table = in_scene()
    table.script("QS", "3D", "KH", "8C").send(0, "discard_card", card="4C")
    assert table.state.characters[0].desperation == 2
    assert "just drawn" in table.refused(0, "keep_card", card="9H")
    table.send(0, "keep_card", card="8C")
    assert table.state.deck.hand(0) == ("9H", "8C")
    assert table.state.deck.discards == ("4C", "3D")


def test_rock_bottom_stops_the_drawing_and_discards_the_hand():
    table = fallen()
    deck = table.state.deck
    assert "5S" in deck.pile
    assert (deck.hand(0), deck.face_up(0), deck.discards) == ((), ("QC", "QD", "JD"), ("4C", "9H"))
    assert table.view()["waiting_on"] == [0]
    table.refused(1, "propose_cut")


def test_rock_bottom_between_two_drawn_cards_leaves_no_choice_open():
    table = in_scene(courts=("QC", "QD"))
    table.script("3D", "JD").send(0, "discard_card", card="4C")
    assert table.offered(0) == {"seal_fate", "narrate"}
    assert table.state.deck.discards == ("4C", "9H", "3D")


def test_the_fallen_still_call_but_cannot_be_called():
    table = fallen()
    table.send(0, "seal_fate")
    table.refused(1, "call", seat=0)
    table.send(0, "call", seat=1)
    assert table.state.called == 1


def test_a_court_card_in_the_deal_costs_nothing_and_goes_back():
    table = Table("fall", 3)
    for seat in range(3):
        table.send(seat, "create_character")
    for seat in range(3):
        table.send(seat, "set_want", toward=(seat + 1) % 3)
        table.send(seat, "set_want", toward=(seat + 2) % 3)
    table.send(0, "add_setting")
    table.send(1, "add_setting")
    table.script("KS", "AC", "2C", "3C", "4C", "5C", "6C").send(2, "add_setting")
    assert table.state.deck.hand(0) == ("AC", "4C")
    assert table.state.characters[0].desperation == 0
    assert "KS" in table.state.deck.pile


def test_a_third_fact_is_refused():
    table = Table("fall", 3)
    table.send(0, "add_setting")
    table.send(0, "add_setting")
    assert "one or two" in table.refused(0, "add_setting", text="More.")


def test_a_seat_with_a_playable_card_may_discard():
    assert called().offered(0) >= {"play_card", "discard_card"}


def test_only_another_character_in_the_scene_is_called_and_one_at_a_time():
    table = in_scene(cast=(0, 1))
    table.refused(0, "call", seat=0)
    table.refused(0, "call", seat=2)
    table.send(2, "call", seat=0)
    table.refused(0, "call", seat=1)
    table.refused(2, "propose_cut")


def test_one_no_stops_a_scene_and_the_proposer_does_not_vote():
    table = dealt()
    table.send(0, "propose_scene")
    table.refused(0, "vote", ballot=table.state.ballots[0].id, choice="yes")
    table.vote({1: "no", 2: "yes"})
    table.refused(0, "frame_scene", cast=[0])


def test_one_sharing_allows_one_recovery_granted_by_another_seat():
    table = in_scene(courts=("QC", "QD"))
    table.refused(1, "grant_recovery", seat=0)
    table.send(0, "share_vulnerability")
    table.refused(0, "grant_recovery", seat=0)
    table.send(1, "grant_recovery", seat=0, card="QC")
    table.refused(2, "grant_recovery", seat=0)
    assert (table.state.characters[0].desperation, table.state.deck.discards) == (1, ("QC",))


def test_a_sharing_lapses_with_its_scene():
    table = in_scene(courts=("QC",))
    table.send(0, "share_vulnerability")
    table.send(1, "propose_cut")
    table.vote("yes")
    assert table.state.sharings == ()


def test_the_discards_are_shuffled_when_a_draw_finds_the_pile_empty():
    events = in_scene(pile=("3D",)).script("3D", "4C").send(0, "discard_card", card="4C")
    assert [type(each).__name__ for each in events[-3:]] == [
        "CardDrawn",
        "DeckShuffled",
        "CardDrawn",
    ]


def test_wants_are_changed_and_added_later():
    table = dealt()
    table.send(0, "set_want", toward=1, want="peace")
    table.send(0, "set_want", toward="Gran", want="her ring")
    table.send(0, "set_want", toward="Gran", want="her blessing", replaces=2)
    wants = [table.words(want.text) for want in table.state.characters[0].wants]
    assert len(wants) == 3
    assert {"peace", "her blessing"} <= set(wants)


def test_the_view_reminds_only_the_desperate_seat_how_to_act():
    table = in_scene(courts=("QC",))
    titles = {seat: [each["title"] for each in table.view(seat)["board"]] for seat in (0, 1)}
    assert "Your desperation is 1" in titles[0]
    assert "Your desperation is 1" not in titles[1]


def test_the_table_names_its_own_approaches_and_questions():
    table = dealt(**OPTIONS[0])
    sheet = next(each for each in table.view()["board"] if each["type"] == "sheet")
    labels = {row["label"] for row in sheet["rows"]}
    assert labels >= {"Wins by fists with", "Wins by compassion with", "Do you pray?"}
    assert not any("force" in label for label in labels)


def test_outcomes():
    assert nobody_falls().outcome["result"] == "none_fell"
    outcome = one_falls().outcome
    assert outcome["result"] == "some_fell"
    assert outcome["fates"] == {"0": "fell", "1": "broke_fall", "2": "broke_fall"}
    assert outcome["measures"]["calls_won"] == 1


def test_a_drawn_card_is_known_to_its_seat_alone():
    one, other = called(), called()
    one.script("3D").send(0, "play_card", approach="clubs", card="4C")
    other.script("8S").send(0, "play_card", approach="clubs", card="4C")
    assert one.known_to(1) == other.known_to(1)
    assert one.known_to(None) == other.known_to(None)
    assert one.known_to(0) != other.known_to(0)


@pytest.mark.parametrize("seed", range(6))
def test_invariants(seed):
    for state in Table("fall", 3 + seed % 2, seed=seed).states():
        if state.phase is Phase.SETUP:
            continue
        deck = state.deck
        assert sorted([*deck.pile, *deck.discards, *(each.card for each in deck.held)]) == sorted(
            DECK
        )
        for seat, character in state.characters.items():
            assert character.desperation == len(deck.face_up(seat))
            assert not any(map(is_court, deck.hand(seat)))
            if seat in state.standing and state.choosing != seat:
                assert len(deck.hand(seat)) == 2
