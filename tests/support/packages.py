"""Games installed as packages: quickly, as a folder on the path, or for real, from wheels."""

import os
import shutil
import subprocess
import sys

from tests.conftest import need
from tests.support.servers import ROOT

UV = os.environ.get("UV") or shutil.which("uv")
RELEASE_1_GAME = (ROOT / "tests/frozen/tall-tales-of-release-1.txt").read_text("utf-8")
"""The game that the manual of release 1 taught people to write."""


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def lay_out(folder, package, slug, game, **modules):
    """Writes what an installer would. The game is installed wherever `folder` is on the path."""
    info = f"{package}-1.0.dist-info"
    files = {
        f"{package}/{name}.py": text
        for name, text in {"__init__": "", "game": game, **modules}.items()
    }
    files[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n"
    files[f"{info}/entry_points.txt"] = f"[tabletale.games]\n{slug} = {package}.game:GAME\n"
    write_files(folder, files)


def edited(source, *changes):
    for old, new in changes:
        assert old in source, old
        source = source.replace(old, new)
    return source


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout[-3_000:] + done.stderr[-3_000:]
    return done.stdout


def wheel(tmp_path_factory):
    """Tabletale's, built once."""
    need(UV, "uv", "pipx && pipx install uv")
    folder = tmp_path_factory.getbasetemp() / "wheel"
    if not any(folder.glob("*.whl")):
        run(UV, "build", "--wheel", "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def install(folder, *sources):
    """Makes a clean environment of these, and gives its `tabletale` program."""
    need(UV, "uv", "pipx && pipx install uv")
    run(UV, "venv", "--python", sys.executable, "installed", cwd=folder)
    run(UV, "pip", "install", "--python", "installed", *sources, cwd=folder)
    return folder / "installed/bin/tabletale"
