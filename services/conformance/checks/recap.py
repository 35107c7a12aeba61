"""A game's recap renders in every form, from its own events and keepsakes."""

import re
from collections.abc import Mapping

import msgspec

from domain.core import Beat
from domain.table.session import Session
from projections.recap import Recap, as_html, as_json, as_markdown, recap_of
from projections.viewer import WATCHER, Viewer
from services.conformance.check import Problems, some_games
from services.conformance.playthrough import Playthrough

_STRAY = re.compile(r"[⟦⟧]|\bNone\b(?! of)|\[removed")
_EMPTY_SECTION = re.compile(r"^(## .*)\n\n(## |---)", re.MULTILINE)
_OPEN = Viewer(0, open=True)


def _flaws_in_forms(session: Session, viewer: Viewer, words: Mapping[str, str]) -> Problems:
    recap = recap_of(session, viewer)
    markdown = as_markdown(recap, words)
    for form in (markdown, as_json(recap, words).decode(), as_html(recap, words)):
        if stray := _STRAY.search(form):
            yield f"The recap has a stray {stray[0]!r}: {form[: stray.end() + 40][-100:]!r}"
            break
    if empty := _EMPTY_SECTION.search(markdown):
        yield f"The recap has nothing under {empty[1]!r}."


def _final_recap(played: Playthrough, viewer: Viewer) -> Recap:
    document = as_json(recap_of(played.session, viewer), played.sandbox.words)
    return msgspec.json.decode(document, type=Recap)


@some_games
def the_recap_renders_as_the_game_goes(played: Playthrough) -> Problems:
    for number, position in enumerate(played.positions):
        # Most often in the setup, where a keepsake is likeliest to lack a part.
        if number.bit_count() <= 1:
            for viewer in (WATCHER, Viewer(number % played.setup.seats)):
                yield from _flaws_in_forms(position.session, viewer, position.words)


@some_games
def the_recap_tells_the_finished_game(played: Playthrough) -> Problems:
    for viewer in (WATCHER, _OPEN):
        yield from _flaws_in_forms(played.session, viewer, played.sandbox.words)
    recap = _final_recap(played, _OPEN)
    if (
        recap.progress != "finished"
        or not recap.ending
        or recap.ending.result != played.state.result
    ):
        yield "The recap does not give the game's ending."
    if not all(author in recap.game.credit for author in recap.game.authors):
        yield "The recap does not credit every author."
    if not recap.chapters and not recap.keepsakes:
        yield "The game leaves no story: neither a chapter nor a keepsake."


@some_games
def an_open_recap_leaves_out_only_bookkeeping(played: Playthrough) -> Problems:
    recap = _final_recap(played, _OPEN)
    if recap.ending is None:
        return
    parts = [recap.setting, recap.company, recap.ending.passages]
    parts += [each.introduction for each in recap.cast] + [each.passages for each in recap.chapters]
    story = "\n".join(
        [*(passage.text for part in parts for passage in part), recap.ending.text or ""]
    )
    for event in played.events[_OPEN]:
        is_story = event["beat"] not in (Beat.BOOKKEEPING, Beat.KEEPSAKE, Beat.CHAPTER)
        if is_story and event["text"] not in story:
            yield f"The recap leaves out {event['data']['type']}."
