"""The page on adding a game, followed in a clean environment."""

import os
import re
from contextlib import closing
from pathlib import Path

from tests.browser.parties import moves_of
from tests.support.client import Party
from tests.support.packages import UV, run, wheel, write_files
from tests.support.servers import ROOT, Server

PAGE = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
FILES = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", PAGE, re.S | re.M))
INSTALL = re.search(r"^```sh\n(.*?)^```", PAGE, re.S | re.M)[1]


def test_it_is_checked_simulated_played_and_verified(
    new_device, tmp_path, tmp_path_factory, monkeypatch
):
    write_files(tmp_path / "tall-tales", {**FILES, "tall_tales/__init__.py": ""})
    monkeypatch.setenv("TABLETALE", str(wheel(tmp_path_factory)))
    monkeypatch.setenv("PATH", str(Path(UV).parent), prepend=os.pathsep)
    # Or uv would install into the environment that runs the tests.
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)
    monkeypatch.delenv("CONDA_PREFIX", raising=False)
    said = run("bash", "-euc", INSTALL, cwd=tmp_path)
    assert re.search(r"Tall Tales passes: \d+ checks, 0 warnings", said)
    assert "Tall Tales: 20 games by random bots" in said

    program = tmp_path / ".venv/bin/tabletale"
    with closing(Server([program], database_url=f"sqlite:///{tmp_path}/log.db")) as server:
        party, device = Party(server, "tall-tales", 2).start(), new_device(server=server)
        for player, view, move in moves_of(party):
            device.sit(player).check_readable()
            device.make_move(view, move)
        device.sees(party.host.view()["outcome"]["text"])
        device.page.close()
        (tmp_path / "export.json").write_bytes(party.host.get("/export").content)
    assert "rules ok" in run(program, "verify", "export.json", cwd=tmp_path)
