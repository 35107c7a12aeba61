"""The seats that an assistant holds, kept on disk so that they outlive this process."""

import hmac
import os
import secrets
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

import msgspec


class HeldSeat(msgspec.Struct):
    """The assistant knows it by its `handle`, which opens nothing anywhere else."""

    game: str
    session: str
    token: str
    name: str
    request: str
    """A digest of the call that took it."""
    codes: tuple[str, str] | None = None
    """To join and to watch, at a table that it opened."""
    seen: int = 0
    """The last version that the assistant was shown."""
    is_over: bool = False

    @property
    def handle(self) -> str:
        return f"{self.game}-{sha256(self.token.encode()).hexdigest()[:6]}"

    @property
    def path(self) -> str:
        return f"/v1/games/{self.game}/sessions/{self.session}"


def digest_of(*parts: object) -> str:
    return sha256(msgspec.json.encode(parts, order="sorted")).hexdigest()


class HeldSeats:
    """A file for each seat, which only its user can read. Two processes may share the folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not (secret := folder / "secret").exists():
            self._write(secret, secrets.token_bytes())
        self._secret = secret.read_bytes()

    def all(self) -> list[HeldSeat]:
        """The one last played comes first."""
        paths = sorted(self._folder.glob("*.json"), key=lambda path: -path.stat().st_mtime)
        return [seat for path in paths if (seat := _read(path))]

    def find(self, handle: str) -> HeldSeat | None:
        paths = (path for path in self._folder.glob("*.json") if path.stem == handle)
        return next(map(_read, paths), None)

    def save(self, seat: HeldSeat) -> None:
        self._write(self._folder / f"{seat.handle}.json", msgspec.json.encode(seat))

    def key_for(self, request: str) -> str:
        """An idempotency key that nobody else could guess, and which holds until a seat is saved.

        So a seat whose reply was lost, even with this process, is given again.
        """
        earlier = sum(seat.request == request for seat in self.all())
        return hmac.digest(self._secret, f"{request}:{earlier}".encode(), "sha256").hex()

    def _write(self, path: Path, content: bytes) -> None:
        with NamedTemporaryFile(dir=self._folder, delete=False) as draft:
            draft.write(content)
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(path)


def _read(path: Path) -> HeldSeat | None:
    """One damaged file does not cost the other seats."""
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=HeldSeat)
    return None
