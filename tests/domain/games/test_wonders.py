from services.conformance.table import Table

SLUG = "wonders"


def band(*instruments, **first):
    table = Table(SLUG, len(instruments))
    for seat, instrument in enumerate(instruments):
        table.send(
            seat,
            "create_musician",
            instrument=instrument,
            truth="fun",
            **(first if seat == 0 else {}),
        )
    table.send(0, "propose_band", sound="folk")
    table.vote("yes")
    return table


def offer(table, votes, proposer=0, **fields):
    table.send(proposer, "propose_line", **fields)
    for seat, approves in votes.items():
        table.send(seat, "judge_line", approves=approves)


def tensions(table):
    return [each.tension for each in table.state.musicians]


def snub(table, seat, times=1):
    proposer, backer = table.state.others(seat)
    for _ in range(times):
        offer(table, {backer: True}, proposer, asks=[backer])


def last_founder_quits_over_the_last_line():
    table = band("bass", "drums", "vocals")
    for seat in (1, 2):
        snub(table, seat, 3)
        table.send(seat, "create_musician", instrument="bass")
    snub(table, 0, 2)
    while len(table.state.song) < 23:
        offer(table, {1: True, 2: True})
    offer(table, {0: False, 2: True}, proposer=1)
    return table.play_out()


SCRIPTED = [last_founder_quits_over_the_last_line]


def test_the_outvoted_and_the_unasked_gain_tension():
    table = band(*["drums"] * 5)
    table.send(0, "propose_line", asks=[1, 2, 3])
    assert "were asked" in table.refused(4, "judge_line", approves=True)
    for seat, approves in {1: True, 2: True, 3: False}.items():
        assert not table.state.song
        table.send(seat, "judge_line", approves=approves)
    assert "locked with 3 of 5" in table.told()
    assert tensions(table) == [0, 0, 0, 1, 1]


def test_a_failed_line_costs_nothing():
    table = band(*["drums"] * 4)
    assert "at least 2" in table.refused(0, "propose_line", asks=[1])
    offer(table, {1: True, 2: False, 3: False})
    assert (table.state.song, tensions(table)) == ((), [0, 0, 0, 0])


def test_a_line_fails_as_soon_as_a_majority_is_out_of_reach():
    table = band(*["drums"] * 4)
    offer(table, {2: False, 3: False})
    assert "propose_line" in table.offered(1)


def test_keys_vote_first_and_must_change_a_word():
    table = band("drums", "keys", "bass")
    table.send(0, "propose_line", text="I love you")
    assert "keyboardists go first" in table.refused(2, "judge_line", approves=True)
    table.refused(1, "judge_line", approves=True, wording=None)
    table.send(1, "judge_line", approves=True, wording="I love soup")
    table.refused(2, "judge_line", approves=True, wording="I love cheese")
    table.send(2, "judge_line", approves=False)
    assert table.words(table.state.song[0].text) == "I love soup"
    assert tensions(table) == [0, 0, 1]


def test_a_keyboardist_need_not_reword_their_own_line():
    table = band("keys", "drums", "bass")
    offer(table, {1: True, 2: True})
    assert len(table.state.song) == 1


def test_three_tension_empties_a_place_until_a_newcomer_fills_it():
    table = band("bass", "drums", "vocals")
    snub(table, 2, 3)
    assert "every place" in table.refused(0, "propose_line", text="La")
    table.script(5, 2).send(2, "create_musician", parting_shot="Sell-outs!")
    newcomer = table.state.line_up[2]
    assert (newcomer.instrument, newcomer.truth, newcomer.tension, newcomer.is_original) == (
        "keys",
        "history",
        0,
        False,
    )


def test_tension_from_the_last_line_counts_and_nobody_is_replaced():
    state = last_founder_quits_over_the_last_line().state
    assert (state.result, state.vacancies) == ("no_originals_left", [0])


def test_a_mantra_is_secret_until_the_end():
    one, other = (
        band("bass", "drums", "vocals", mantra=mantra) for mantra in ("Eat greens", "Run")
    )
    for viewer in (0, 1, 2, None):
        assert (one.known_to(viewer) == other.known_to(viewer)) == (viewer != 0)
    assert "Eat greens" in one.play_out().told()


def test_hidden_tension_is_shown_to_its_own_seat_alone():
    table = band("bass", "drums", "vocals", hides_tension=True)
    snub(table, 0)
    for viewer, shown in {0: 1, 1: None, None: None}.items():
        sheet = next(each for each in table.view(viewer)["board"] if each["type"] == "sheet")
        assert sheet["clocks"][0]["value"] == shown
        assert ("Tension 1 of 3" in table.told(viewer)) == (viewer == 0)


def test_tension_never_falls_and_a_line_is_open_only_to_a_full_band():
    table, before = Table(SLUG, 5), []
    for state in table.states():
        assert all(each.tension < 3 for each in state.line_up.values())
        assert all(then <= now for then, now in zip(before, tensions(table), strict=False))
        assert not (state.draft and state.vacancies)
        before = tensions(table)
    assert len(table.state.song) == 24


def test_an_epilogue_may_be_told_aloud():
    table = band("bass", "drums", "vocals", name="Moth")
    for _ in range(24):
        offer(table, {1: True, 2: True})
    table.send(0, "tell_epilogue", afterlives=None)
    assert "What became of Moth is told aloud." in table.told()
    assert table.play_out().state.result == "one_hit_wonder"
