"""The manual's questions have the answers that it prints."""

import doctest
import json
import shlex

import pytest
from click.testing import CliRunner

from api.cli.main import main
from tests.docs.test_manual import blocks, run_in_a_shell

PAGE = "docs/analytics.md"


@pytest.mark.parametrize("block", blocks(PAGE, "console"), ids=lambda block: block.split()[3])
def test_a_question_gets_the_answer_shown(block, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command, _, shown = block.removeprefix("$ tabletale ").partition("\n")
    printed = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False).stdout
    for part in shown.split("…"):
        assert " ".join(part.split()) in " ".join(printed.split())
    if "--out" in command:
        [session] = blocks(PAGE, "pycon")
        example = doctest.DocTestParser().get_doctest(session, {}, PAGE, PAGE, 0)
        assert doctest.DocTestRunner().run(example) == (0, 2)


def test_each_question_is_one_request_of_a_server(sqlite_server, tmp_path):
    [script] = [block for block in blocks(PAGE, "sh") if "curl" in block]
    for line in script.splitlines():
        document = json.loads(run_in_a_shell(line, sqlite_server, tmp_path))
        assert (document["ignored"], document["by"]) == ([], line.split("by=")[1].strip("'"))
        assert document["comparison"]["statement"]
