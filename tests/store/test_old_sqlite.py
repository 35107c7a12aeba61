import ast
import re

from tests.support.servers import ROOT

NEWER_THAN_3_34 = re.compile(r"\bRETURNING\b|->>|\bMATERIALIZED\b|DROP COLUMN|(RIGHT|FULL) JOIN")


def test_no_statement_needs_a_sqlite_newer_than_3_34():
    sources = [path for path in (ROOT / "infra").rglob("*.py") if "postgres" not in path.name]
    texts = [
        node.value
        for path in sources
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    assert any("INSERT INTO" in text for text in texts)
    assert [text for text in texts if NEWER_THAN_3_34.search(text)] == []
