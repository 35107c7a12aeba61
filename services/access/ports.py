"""What knowing people needs of storage. Ties and devices are added through `Commit`."""

from collections.abc import Sequence
from typing import Protocol

from domain.core import Value
from domain.core.prose import Words
from services.ports import Device, DeviceCode, Standing, Tie


class Seated(Value, frozen=True):
    """A session in which a person has, or had, a tenure."""

    tenure: int
    is_superseded: bool
    position: int
    standing: Standing


class TablesFilter(Value, frozen=True):
    status: str | None = None
    your_move: bool | None = None


class PeopleStore(Protocol):
    """Any method may raise `Unavailable`."""

    async def device(self, hash: str) -> Device | None: ...

    async def devices(self, person: str) -> list[Device]: ...

    async def device_code(self, hash: str, now: int) -> DeviceCode | None: ...

    async def drop_devices(self, person: str, id: str | None) -> None:
        """One or all, with their push subscriptions and every code. It counts as a revocation."""

    async def drop_expired(self, now: int) -> None:
        """Device codes, and notes that someone was typing."""

    async def revocations(self) -> int:
        """A number that grows whenever a key is revoked or a device is signed out."""

    async def name_of(self, person: str) -> list[Words]: ...

    async def ties(self, person: str, session: str | None = None) -> list[Tie]: ...

    async def ties_at(self, sessions: Sequence[str]) -> list[Tie]:
        """Those that no later one has superseded."""

    async def drop_ties(self, person: str, session: str) -> None: ...

    async def newly_tied(self, after: int) -> list[tuple[str, str]]:
        """The person and session of each tie made after a time."""

    async def tables(
        self, person: str, before: int, limit: int, wanted: TablesFilter
    ) -> list[Seated]:
        """Where the person still sits, latest first."""

    async def changed_tables(
        self, person: str, after: int, limit: int, sessions: Sequence[str] | None = None
    ) -> list[Seated]:
        """Also where a seat has been lost, in the order in which they last changed."""

    async def standings(self, sessions: Sequence[str]) -> dict[str, Standing]: ...

    async def words(self, wanted: Sequence[tuple[str, str]]) -> dict[str, str]:
        """By digest, the text of each session and digest that still stands."""

    async def drop_codes(self, session: str, keeping: Sequence[str]) -> None:
        """A table's join and watch codes, but for these hashes."""

    async def note_typing(self, session: str, until: int) -> None: ...

    async def typing_until(self, session: str) -> int: ...
