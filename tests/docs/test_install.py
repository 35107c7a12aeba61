"""The project installs outside its checkout, and works there."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.conftest import need
from tests.support.client import Party, http
from tests.support.servers import ROOT

UV = os.environ.get("UV") or shutil.which("uv")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr[-3_000:]
    return done.stdout


def wheel(folder):
    run(UV, "build", "--wheel", "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_the_web_table_and_plays_a_game(source, tmp_path, start_server):
    need(UV, "uv", "pipx && pipx install uv")
    run(UV, "venv", "--python", sys.executable, "installed", cwd=tmp_path)
    run(UV, "pip", "install", "--python", "installed", source(tmp_path), cwd=tmp_path)
    program = tmp_path / "installed/bin/tabletale"
    assert "serve" in run(program, "--help", cwd=tmp_path)

    server = start_server(program=[program], database_url=f"sqlite:///{tmp_path}/log.db")
    scripts = re.findall(r'src="(/[^"]+)"', http.get(server.url).text)
    assert scripts
    assert all(http.get(server.url + script).is_success for script in scripts)
    party = Party(server, "with-sword-heavy-in-hand", seats=1).start()
    party.play_out()
    assert "Kienna Shaw" in party.host.get("/recap", format="html").text
