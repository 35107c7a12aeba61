"""The frozen archives, oldest first."""

import json
import subprocess
import tarfile
from pathlib import Path

from tests.support.servers import postgres_programs
from tests.support.stores import past_any_pooler


class Archive(dict):
    def __init__(self, path):
        with tarfile.open(path) as archive:
            super().__init__(
                (member.name, archive.extractfile(member).read()) for member in archive
            )
        self.name, self.stored = path.name.partition(".")[0], json.loads(self["sessions.json"])

    def restore(self, url):
        if url.startswith("sqlite"):
            Path(url.removeprefix("sqlite:///")).write_bytes(self["store.db"])
        else:
            restore = [postgres_programs() / "pg_restore", f"--dbname={past_any_pooler(url)}"]
            subprocess.run(restore, input=self["postgres.dump"], check=True)


ARCHIVES = [Archive(path) for path in sorted(Path(__file__).parent.glob("format-*.tar.xz"))]
