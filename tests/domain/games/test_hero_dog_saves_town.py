import pytest

from domain.core.refusal import Illegal
from domain.games.hero_dog_saves_town.state import Question
from services.conformance.table import Table

SLUG = "hero-dog-saves-town"
DOG = 0


def pitch(table, seat, question):
    table.send(seat, "pitch_answer", question=question, text="An idea")
    return table.state.pitches


def with_closed(questions):
    table = Table(SLUG, 3)
    for question in questions:
        table.send(DOG, "judge_pitch", pitch=pitch(table, 1, question), accept=True)
    return table


def shelved():
    table = Table(SLUG, 3)
    table.send(1, "propose_ending")
    table.vote("yes")
    return table


SCRIPTED = [shelved]


def test_an_acceptance_closes_the_question_and_other_pitches_lapse():
    table = Table(SLUG, 3)
    lapsing, winning = pitch(table, 1, "place"), pitch(table, 2, "place")
    table.send(DOG, "judge_pitch", pitch=winning, accept=True)
    assert table.state.approved[Question.PLACE].seat == 2
    assert (table.state.pending, table.state.rejections) == ((), {})
    table.refused(DOG, "judge_pitch", pitch=lapsing, accept=True)
    assert "closed" in table.refused(1, "pitch_answer", question="place", text="A pier")


def test_a_writer_waits_for_a_verdict_and_may_then_try_again():
    table = Table(SLUG, 3)
    first = pitch(table, 1, "rival")
    table.refused(1, "pitch_answer", question="rival", text="A cat")
    table.send(DOG, "judge_pitch", pitch=first, accept=False)
    assert pitch(table, 1, "rival") == 2
    assert table.state.rejections == {Question.RIVAL: 1}


def test_the_dog_alone_judges_and_never_pitches():
    table = Table(SLUG, 3, dog_seat=2)
    number = pitch(table, 0, "place")
    table.refused(1, "judge_pitch", pitch=number, accept=True)
    table.refused(2, "pitch_answer", question="friend", text="A stick")
    assert "judge_pitch" in table.offered(2)


def test_the_dog_must_have_a_seat():
    with pytest.raises(Illegal):
        Table(SLUG, 3, dog_seat=3)


def test_a_pitch_is_words_or_a_drawing():
    table = Table(SLUG, 3)
    assert "words or a drawing" in table.refused(1, "pitch_answer", question="place")
    table.send(1, "pitch_answer", question="place", drawing=[{"points": [[1, 2], [3, 4]]}])
    assert [each["type"] for each in table.view(DOG)["board"]].count("canvas") == 1
    table.send(DOG, "judge_pitch", pitch=1, accept=True)
    assert "Player 2 holds up a drawing. It goes on the board." in table.told()


def test_the_episode_waits_for_all_seven_and_the_firing_for_the_episode():
    with_closed(list(Question)[:6]).refused(1, "pitch_episode")
    table = with_closed(Question)
    table.refused(DOG, "fire_writer", seat=1)
    assert "pitch_episode" in table.offered(2) - table.offered(DOG)


def test_ending_first_holds_back_the_other_questions():
    table = Table(SLUG, 3, ending_first=True)
    table.refused(1, "pitch_answer", question="friend", text="A goose")
    table.send(DOG, "judge_pitch", pitch=pitch(table, 1, "last_shot"), accept=True)
    assert len(table.state.open_questions) == 6


@pytest.mark.parametrize(("fired", "kept", "had_most"), [(1, 2, True), (2, 1, False)])
def test_the_dog_fires_any_one_writer(fired, kept, had_most):
    table = with_closed(Question)
    table.send(2, "pitch_episode")
    table.refused(DOG, "fire_writer", seat=DOG)
    table.send(DOG, "fire_writer", seat=fired)
    assert table.outcome["result"] == "episode_made"
    assert table.outcome["fates"] == {"0": "dog", str(fired): "fired", str(kept): "kept"}
    assert table.outcome["measures"]["fired_had_most_accepted"] is had_most


def test_nobody_is_fired_from_a_shelved_episode():
    assert shelved().outcome["fates"] == {"0": "dog", "1": "kept", "2": "kept"}


@pytest.mark.parametrize("seed", range(4))
def test_approved_answers_stay_and_have_no_rivals(seed):
    approved = {}
    for state in Table(SLUG, 5, seed=seed).states():
        assert all(state.approved[question] == pitch for question, pitch in approved.items())
        approved = state.approved
        assert not any(pitch.question in approved for pitch in state.pending)
