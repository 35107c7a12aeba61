"""The manual's commands, code, links and generated page are true."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from api.settings import PREFIX, Settings
from domain import games
from domain.core import listing
from tests.support.servers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.S | re.M)


def run_in_a_shell(script, server, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    script = script.replace("http://127.0.0.1:8000", server.url).replace("uv run ", "")
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=folder,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stdout[-2_000:] + done.stderr
    return done.stdout


def test_the_readmes_curl_lines_reach_a_drawn_card(sqlite_server, tmp_path):
    (script,) = [block for block in blocks("README.md", "sh") if "curl" in block]
    said = run_in_a_shell(script, sqlite_server, tmp_path)
    assert re.search(r"Odalys draws the \w+ of \w+", said)


def test_the_client_page_goes_from_nothing_to_a_verified_export(sqlite_server, tmp_path):
    script = "\n".join(
        block for block in blocks("docs/clients.md", "sh") if "curl" in block or "verify" in block
    )
    said = run_in_a_shell(script, sqlite_server, tmp_path)
    assert "Kienna Shaw" in (tmp_path / "recap.html").read_text("utf-8")
    assert "Audit passed" in said


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_page_holds_an_unfinished_merge(page):
    assert re.findall(r"^[<=>]{7}.*", page.read_text("utf-8"), re.M) == []


def test_every_setting_is_documented():
    page = (ROOT / "docs/production.md").read_text("utf-8")
    assert [name for name in Settings.__struct_fields__ if PREFIX + name.upper() not in page] == []


def span(least, most):
    return str(least) if least == most else f"{least}–{most}"


def duration(least, most):
    a_day = 24 * 60
    if least < a_day:
        return f"{span(least, most)} min"
    return f"{span(least // a_day, most // a_day)} days"


def games_page():
    every = [games.load(slug).about for slug in games.slugs()]
    lines = [
        "# The games",
        "",
        "Tabletale is an unofficial referee. Each game belongs to its authors, and its rulebook is",
        "theirs to sell: buy it to read the game as they wrote it. This page is generated from the",
        "catalogue, and `GET /v1/games/{game}` gives the same with each game’s options.",
        "",
        "| Game | Authors | Seats | Time | Complexity | Genre |",
        "| --- | --- | --- | --- | --- | --- |",
    ]
    for about in every:
        seats, minutes = (
            span(about.min_seats, about.max_seats),
            duration(about.min_minutes, about.max_minutes),
        )
        cells = [
            f"[{about.title}](#{about.slug})",
            ", ".join(about.authors),
            seats,
            minutes,
            str(about.complexity),
            about.genre.replace("_", " "),
        ]
        lines.append(f"| {' | '.join(cells)} |")
    for about in every:
        source = "" if about.source == about.title else f", in *{about.source}*"
        notes = f" Content notes: {', '.join(about.content_notes)}." if about.content_notes else ""
        lines += ["", f'<a id="{about.slug}"></a>', "", f"## {about.title}", ""]
        lines += [
            f"`{about.slug}`, by {listing(about.authors)}{source}. {about.summary}{notes}",
            "",
        ]
        lines += [f"{number}. {step}" for number, step in enumerate(about.how_to_play, start=1)]
        lines += ["", "Rulings:", "", *(f"- {ruling}" for ruling in about.rulings)]
    return "\n".join(lines) + "\n"


def test_the_page_of_games_is_not_stale(compare_stored):
    compare_stored(ROOT / "docs/games.md", games_page())
