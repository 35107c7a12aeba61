"""Clients generated from openapi.yaml, by the tools that people use, play real moves."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.servers import ROOT

HERE = Path(__file__).parent
DOCUMENT = ROOT / "openapi.yaml"
OPERATIONS = set(
    re.findall(r"^      operationId: (\w+)$", DOCUMENT.read_text("utf-8"), re.MULTILINE)
)


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, (done.stdout + done.stderr)[-5_000:]
    return done.stdout


def test_typescript(sqlite_server, npm, tmp_path):
    shutil.copytree(HERE / "typescript", tmp_path, dirs_exist_ok=True)
    run(npm, "ci", "--no-audit", "--no-fund", cwd=tmp_path)
    run("node_modules/.bin/openapi-typescript", DOCUMENT, "-o", "tabletale.ts", cwd=tmp_path)
    generated = (tmp_path / "tabletale.ts").read_text("utf-8")
    assert set(re.findall(r'operations\["(\w+)"\]', generated)) == OPERATIONS
    run("node_modules/.bin/tsc", cwd=tmp_path)
    assert run("node", "play.js", sqlite_server.url, cwd=tmp_path) == "lake\nDear Bram\n"


def test_python(sqlite_server, tmp_path):
    (tmp_path / "config.yaml").write_text("post_hooks: []")
    generate = (sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning")
    run(*generate, "--path", DOCUMENT, "--meta", "none", "--config", "config.yaml", cwd=tmp_path)
    modules = {
        each.stem.replace("_", "") for each in tmp_path.glob("tabletale_client/api/*/[a-z]*.py")
    }
    assert modules == {each.lower() for each in OPERATIONS}
    shutil.copy(HERE / "play.py", tmp_path)
    assert run(sys.executable, "play.py", sqlite_server.url, cwd=tmp_path) == "lake\nDear Bram\n"
