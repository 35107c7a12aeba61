"""People and their devices. There are no passwords: a person is whoever holds one of the tokens."""

from typing import Annotated

from msgspec import Meta

from domain.core import Name, Value
from domain.core.prose import Words, seal, without_reordering
from domain.core.refusal import Illegal, Malformed
from domain.core.sentences import timestamp
from services import system
from services.access.authenticator import until_every_node_knows
from services.access.credentials import PERSON_PREFIX, Caller, hash_of, hash_of_code, id_in_app
from services.access.ports import PeopleStore
from services.errors import Conflict, NotFound, Unavailable
from services.log import records
from services.log.idempotency import Attempt
from services.ports import Commit, Device, DeviceCode, Store

CODE_LASTS = 10 * 60 * 1000
MOST_DEVICES = 100


class NewPerson(Value, frozen=True):
    """A `name` makes a new person. A `code` from one of their devices gives another token."""

    name: Name | None = None
    code: Annotated[str, Meta(min_length=1, max_length=64)] | None = None
    device: Name | None = None
    """What to call this device in the list of them."""


class NewName(Value, frozen=True):
    """The name to suggest at the next table. Each table keeps its own, which `rename` changes."""

    name: Name


class Me(Value, frozen=True):
    """A person. One that an app names has that app's `id`, and no `name`."""

    id: str
    name: str | None
    tables: int
    """How many tables they have ever sat at, and so would be erased from."""


class SignedIn(Value, frozen=True):
    """Keep `token`: it is not shown again."""

    id: str
    name: str
    token: str


class CodeForDevice(Value, frozen=True):
    """Good for one use, at `POST /v1/people`."""

    code: str
    expires_at: str


class DeviceSummary(Value, frozen=True):
    """When a device was last used is not kept, since that could name who sent a safety signal."""

    id: str
    name: str | None
    created_at: str
    current: bool


class People:
    def __init__(self, store: Store, people: PeopleStore) -> None:
        self._store, self._people = store, people

    async def sign_in(self, asked: NewPerson, key: str | None) -> SignedIn:
        attempt = Attempt(None, key, records.canonical(["person", asked]))
        seal(NewPerson(asked.name, device=asked.device), system.random_hex)
        if earlier := await attempt.earlier(self._store):
            return await self._signed_in(earlier.session, attempt, earlier.nonce)
        words: list[Words] = []
        if asked.code is not None:
            code = await self._people.device_code(hash_of_code(asked.code), system.now())
            if code is None:
                raise _no_such_code()
            # The id is unique, so a second use of the code cannot be stored.
            person, device_id = code.person, hash_of(code.hash)[:16]
        elif asked.name is not None:
            person, device_id = f"p-{system.random_hex()}", system.random_hex()[:16]
            _, words = seal(NewName(asked.name), system.random_hex)
        else:
            raise Malformed("Give a name, or a code from another device.", "name")
        mint = attempt.mint()
        hash = hash_of(mint.token(PERSON_PREFIX))
        device = Device(hash, device_id, person, asked.device, system.now())
        receipt = attempt.receipt(person, 0, 0, mint)
        try:
            await self._store.commit(Commit(person, words=words, receipt=receipt, devices=[device]))
        except Conflict:
            if earlier := await attempt.earlier(self._store):
                return await self._signed_in(earlier.session, attempt, earlier.nonce)
            if await self._people.device(hash) is None:
                raise _no_such_code() from None
        return await self._signed_in(person, attempt, mint.nonce)

    async def describe(self, caller: Caller, person: str) -> Me:
        tables = len({tie.session for tie in await self._people.ties(person)})
        if caller.app:
            return Me(id_in_app(caller.app, person) or "", None, tables)
        return Me(person, await self._name(person), tables)

    async def rename(self, caller: Caller, person: str, asked: NewName, key: str | None) -> None:
        attempt = Attempt(caller.signature, key, records.canonical(["rename", asked]))
        _, words = seal(asked, system.random_hex)
        old = [each.digest for each in await self._people.name_of(person)]
        receipt = attempt.receipt(person, 0, 0, attempt.mint())
        try:
            await self._store.commit(Commit(person, words=words, deleted=old, receipt=receipt))
        except Conflict:
            if await attempt.earlier(self._store) is None:
                raise

    async def code_for_device(self, caller: Caller, person: str, key: str | None) -> CodeForDevice:
        if len(await self._people.devices(person)) >= MOST_DEVICES:
            raise Illegal("too_many_devices", f"You have {MOST_DEVICES} devices. Sign one out.")
        attempt = Attempt(caller.signature, key, b"device")
        mint = attempt.mint()
        code = DeviceCode(hash_of_code(mint.code("device")), person, system.now() + CODE_LASTS)
        receipt = attempt.receipt(person, code.expires_at, 0, mint)
        try:
            await self._store.commit(Commit(person, receipt=receipt, device_codes=[code]))
        except Conflict:
            if (earlier := await attempt.earlier(self._store)) is None:
                raise Unavailable("A new code was already in use.") from None
            again = attempt.mint(earlier.nonce).code("device")
            return CodeForDevice(again, timestamp(earlier.first_version))
        return CodeForDevice(mint.code("device"), timestamp(code.expires_at))

    async def devices(self, caller: Caller, person: str) -> list[DeviceSummary]:
        return [
            DeviceSummary(
                each.id,
                each.label and without_reordering(each.label),
                timestamp(each.created_at),
                each.id == caller.device,
            )
            for each in await self._people.devices(person)
        ]

    async def sign_out(self, person: str, id: str) -> None:
        if id not in {each.id for each in await self._people.devices(person)}:
            raise NotFound("You have no such device.")
        await self._people.drop_devices(person, id)
        await until_every_node_knows()

    async def delete(self, person: str) -> None:
        """Their name and devices. `Forgetting` sees to their tables first."""
        if name := [each.digest for each in await self._people.name_of(person)]:
            await self._store.commit(Commit(person, deleted=name))
        await self._people.drop_devices(person, None)
        await until_every_node_knows()

    async def _signed_in(self, person: str, attempt: Attempt, nonce: str | None) -> SignedIn:
        token = attempt.mint(nonce).token(PERSON_PREFIX)
        return SignedIn(person, await self._name(person) or "", token)

    async def _name(self, person: str) -> str | None:
        return next((each.text for each in await self._people.name_of(person)), None)


def _no_such_code() -> NotFound:
    return NotFound("That code is wrong, used or over ten minutes old. Make another.")
