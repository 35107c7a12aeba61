"""The project installs outside its checkout, and works there."""

import re
from urllib.parse import urljoin

import pytest

from tests.support.client import Party, http
from tests.support.packages import install, run, wheel
from tests.support.servers import ROOT


def git_url(_tmp_path_factory):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, pytest.param(git_url, marks=pytest.mark.thorough)])
def test_an_installed_copy_serves_the_web_table_and_plays_a_game(
    source, tmp_path, tmp_path_factory, start_server
):
    program = install(tmp_path, source(tmp_path_factory))
    assert "serve" in run(program, "--help", cwd=tmp_path)

    server = start_server(program=[program], database_url=f"sqlite:///{tmp_path}/log.db")
    scripts = re.findall(r'src="([^"]+)"', http.get(server.url).text)
    assert scripts
    assert all(http.get(urljoin(server.url, script)).is_success for script in scripts)
    party = Party(server, "with-sword-heavy-in-hand", seats=1).start()
    party.play_out()
    assert "Kienna Shaw" in party.host.get("/recap", format="html").text
