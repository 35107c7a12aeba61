"""Every game's recap renders in every form, from its own events and keepsakes."""

import re

import msgspec

from domain.core import Beat
from projections.recap import Recap, as_html, as_json, as_markdown, recap_of
from projections.viewer import WATCHER, Viewer
from tests.conformance.setups import every_game, setups
from tests.support.table import Table

STRAY = re.compile(r"[⟦⟧]|\bNone\b(?! of)|\[removed")
EMPTY_SECTION = re.compile(r"^## .*\n\n(## |---)", re.MULTILINE)


def check_forms(table, viewer):
    recap, words = recap_of(table.session, viewer), table.sandbox.words
    document, markdown = as_json(recap, words), as_markdown(recap, words)
    for form in (document.decode(), markdown, as_html(recap, words)):
        assert not [line for line in form.splitlines() if STRAY.search(line)]
    assert not EMPTY_SECTION.search(markdown)
    return msgspec.json.decode(document, type=Recap)


@every_game
def test_the_recap_renders_as_the_game_goes_and_at_its_end(slug, thorough):
    every = setups(slug)
    for seed, (seats, options) in enumerate(every if thorough else (every[0], every[-1])):
        table = Table(slug, seats, seed=seed, **options)
        check_forms(table, WATCHER)
        for moves, _ in enumerate(table.states(), 1):
            # Most often in the setup, where a keepsake is likeliest to lack a part.
            if moves.bit_count() <= (3 if thorough else 1):
                check_forms(table, WATCHER)
                check_forms(table, Viewer(moves % seats))
        for viewer in (WATCHER, Viewer(0, open=True)):
            recap = check_forms(table, viewer)
            assert recap.progress == "finished"
            assert recap.ending.result == table.state.result
            assert all(author in recap.game.credit for author in recap.game.authors)
        assert recap.chapters or recap.keepsakes, "the game leaves no story"


@every_game
def test_an_open_recap_leaves_out_only_bookkeeping(slug):
    seats, options = setups(slug)[0]
    table = Table(slug, seats, **options).play_out()
    recap = msgspec.json.decode(
        as_json(recap_of(table.session, Viewer(0, open=True)), table.sandbox.words), type=Recap
    )
    parts = [recap.setting, recap.company, recap.ending.passages]
    parts += [each.introduction for each in recap.cast] + [each.passages for each in recap.chapters]
    story = "\n".join([*(passage.text for part in parts for passage in part), recap.ending.text])
    for event in table.events(0, open=True):
        if event["beat"] not in (Beat.BOOKKEEPING, Beat.KEEPSAKE, Beat.CHAPTER):
            assert event["text"] in story
