"""The seven tools. Each one's docstring is what the assistant is told of it."""

import re
from time import monotonic
from typing import Annotated, Any, Literal
from urllib.parse import unquote

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field

from api.mcp import waiting, wording
from api.mcp.referee import Referee, Refused
from api.mcp.seats import HeldSeat, HeldSeats, digest_of
from projections.text.view import YOUR_MOVE

Table = Annotated[str, Field(description="The table's handle, from create_table or join_table.")]
YourName = Annotated[str, Field(description="What the other players will call you.")]
Slug = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$", description="Such as `fall`.")]

# Many MCP clients give up on a call after a minute.
_USUAL_WAIT = 45
_MOST_TABLES_LISTED = 20
_DETAIL: dict[str, dict[str, Any]] = {
    "brief": {},
    "full": {"full": True},
    "table_commands": {"actions": "table"},
}
_OVER = "The game is over. Call recap to read its story."
_SEAT_IS_GONE = (401, 404)
_STANDING = re.compile(r"^Version (\d+), (\w+)", re.MULTILINE)


class Tools:
    def __init__(self, referee: Referee, seats: HeldSeats, app_key: str | None) -> None:
        self._referee, self._seats, self._app_key = referee, seats, app_key

    async def list_games(
        self,
        game: Slug | None = None,
        seats: Annotated[int | None, Field(description="Only games for this many.")] = None,
    ) -> str:
        """List the games, and the tables where you already have a seat.

        With `game`, give that game's guide, content notes and options.
        """
        if game:
            return wording.game_page(await self._game(game))
        wanted: wording.Json = {"seats": seats} if seats else {}
        listed = await self._referee.get("/v1/games", **wanted)
        games = map(wording.game_line, listed.json()["items"])
        return "\n".join([self._tables(), "", "## Games", *games])

    async def create_table(
        self,
        game: Slug,
        name: YourName,
        bots: Annotated[int, Field(ge=0, description="How many other seats bots fill.")] = 0,
        title: Annotated[str | None, Field(description="A name for the table.")] = None,
        options: Annotated[dict[str, Any] | None, Field(description="See list_games.")] = None,
    ) -> str:
        """Open a table as its host, in seat 0. Then invite people or add bots, and start it by act.

        While that table is not over, the same call gives it again. For a second, change `title`.
        """
        most = (await self._game(game))["max_seats"]
        if bots >= most:
            raise ToolError(f"{game} has room for you and {most - 1} more. Ask for fewer bots.")
        body = {"name": name, "title": title, "options": options or {}, "agent": True}
        path = f"/v1/games/{game}/sessions"
        try:
            seat = await self._sit(path, body, digest_of(game, body, bots), self._app_key)
        except Refused as refused:
            if refused.status != 401:
                raise
            raise ToolError(
                "This server needs an app key to open a table. Ask your user to set"
                " TABLETALE_APP_KEY for `tabletale mcp`, or to open a table and give you its code."
            ) from None
        for number in range(0 if seat.seen else bots):
            await self._send(seat, {"type": "add_bot"}, digest_of("bot", number))
        return await self._welcome(seat)

    async def join_table(
        self,
        code: Annotated[str, Field(description="A join or watch code, or an invitation link.")],
        name: YourName,
    ) -> str:
        """Take a seat at someone's table. The same code and name give the same seat again."""
        code = unquote(code.strip(' \n"<>./').rpartition("/")[2])
        request = digest_of(re.sub(r"[\W_]", "", code).lower(), name)
        body = {"code": code, "name": name, "agent": True}
        return await self._welcome(await self._sit("/v1/join", body, request))

    async def look(
        self, table: Table, detail: Literal["brief", "full", "table_commands"] = "brief"
    ) -> str:
        """See the table as your seat does: what to do now, what you hold, and your moves.

        `full` shortens nothing, and adds the game's guide. `table_commands` explains those that
        every game has, such as pausing, the X-card and leaving.
        """
        return await self._show(self._seat(table), **_DETAIL[detail])

    async def act(
        self,
        table: Table,
        command: Annotated[dict[str, Any], Field(description='A move, such as {"type":"start"}.')],
        version: Annotated[int, Field(description="The Version in the last view that you saw.")],
    ) -> str:
        """Make a move, shaped like one of the view's JSON examples, and see what follows.

        Choose for yourself, and write your own words in place of the example's. The same command
        with the same `version` is done only once, so repeating a call is safe.
        """
        seat = self._seat(table)
        try:
            reply = await self._send(seat, command, digest_of(version, command))
        except Refused as refused:
            if refused.status not in (403, 409, 422):
                raise
            forms = await self._text(seat, full=True, actions="game,extra,table")
            advice = wording.how_to_mend(refused, command, forms) or (
                f'No move of that "type" is open to you now.\n\n{await self._show(seat)}'
            )
            raise ToolError(f"{refused}\nNothing was done. {advice}") from None
        said = "Done."
        if reply["version"] <= seat.seen:
            said = "That was done already. To do it once more, send the Version below."
        if reply["join_code"]:
            said += f" The seat's one-use code is {reply['join_code']}."
        try:
            text = await self._show(seat)
        except ToolError as error:
            return f"{said} The table cannot be shown now. {error}"
        next_step = "The table needs you again." if f"\n{YOUR_MOVE}" in text else "Now call wait."
        return f"{said} {_OVER if seat.is_over else next_step}\n\n{text}"

    async def wait(
        self,
        table: Table,
        seconds: Annotated[int, Field(ge=0, le=3_600, description="The longest to wait.")] = (
            _USUAL_WAIT
        ),
    ) -> str:
        """Wait until it is your move or the game is over, then see the table and what you missed.

        If the time runs out it says so, and you can call it again. A host in the lobby and a
        watcher are woken by any news.
        """
        seat, deadline = self._seat(table), monotonic() + seconds
        while True:
            view = await self._view(seat)
            if waiting.should_wake(view, seat):
                text = await self._text(seat, after=seat.seen)
                if view["status"] == "ended":
                    return f"{_OVER}\n\n{self._shown(seat, text)}"
                if waiting.wants_any_news(view):
                    return f"There is news.\n\n{self._shown(seat, text)}"
                # Someone else may have made the move in between.
                if f"\n{YOUR_MOVE}" in text:
                    return f"{YOUR_MOVE}.\n\n{self._shown(seat, text)}"
            if (left := deadline - monotonic()) <= 0:
                break
            await waiting.until_woken(self._referee, seat, view["version"], left)
        if view["version"] == seat.seen:
            return f"{waiting.not_yet(view)} Nothing has happened since version {seat.seen}."
        return f"{waiting.not_yet(view)}\n\n{await self._show(seat)}"

    async def recap(self, table: Table, page: Annotated[int, Field(ge=1)] = 1) -> str:
        """Read the story so far, as your seat knows it, during the game or after its end."""
        seat = self._seat(table)
        story = await self._referee.get(
            f"{seat.path}/recap", seat.token, format="markdown", style="story"
        )
        return wording.recap_page(story.text, page)

    async def _game(self, slug: str) -> wording.Json:
        game: wording.Json = (await self._referee.get(f"/v1/games/{slug}")).json()
        return game

    def _tables(self) -> str:
        seats = sorted(self._seats.all(), key=lambda seat: seat.is_over)
        return wording.tables(seats[:_MOST_TABLES_LISTED])

    def _seat(self, handle: str) -> HeldSeat:
        if seat := self._seats.find(handle.strip(' "`')):
            return seat
        raise ToolError(f"You have no table with that handle.\n{self._tables()}")

    async def _sit(
        self, path: str, body: wording.Json, request: str, app_key: str | None = None
    ) -> HeldSeat:
        # The key comes first, so that twin calls which race either share it or find the seat.
        key = self._seats.key_for(request)
        for seat in [each for each in self._seats.all() if each.request == request]:
            if await self._is_in_use(seat):
                return seat
        given = await self._referee.post(path, body, key, app_key)
        codes = (given["join_code"], given["watch_code"]) if "join_code" in given else None
        seat = HeldSeat(given["game"], given["id"], given["token"], body["name"], request, codes)
        self._seats.save(seat)
        return seat

    async def _is_in_use(self, seat: HeldSeat) -> bool:
        """Once a table that it opened has ended, the same call means another table."""
        try:
            return (await self._view(seat))["status"] != "ended" or seat.codes is None
        except Refused as refused:
            if refused.status in _SEAT_IS_GONE:
                return False
            raise

    async def _welcome(self, seat: HeldSeat) -> str:
        lines = [f"Your table's handle is {seat.handle}"]
        if seat.codes:
            join, watch = seat.codes
            link = self._referee.address_of(f"/#/join/{join}")
            lines.append(f"Others join with the code {join} or at {link}, and watch with {watch}.")
        text = await self._show(seat)
        if "\n## The game\n" not in text:
            lines.append(wording.guide_in(await self._game(seat.game)))
        return "\n".join([*lines, "", text])

    async def _send(self, seat: HeldSeat, command: wording.Json, key: str) -> Any:
        return await self._referee.post(f"{seat.path}/commands", command, key, seat.token)

    async def _view(self, seat: HeldSeat) -> wording.Json:
        view: wording.Json = (await self._referee.get(seat.path, seat.token, actions="game")).json()
        return view

    async def _text(self, seat: HeldSeat, **query: Any) -> str:
        return (await self._referee.get(seat.path, seat.token, format="text", **query)).text

    async def _show(self, seat: HeldSeat, **query: Any) -> str:
        """The view, with every event that the assistant has yet to be shown."""
        return self._shown(seat, await self._text(seat, after=seat.seen, **query))

    def _shown(self, seat: HeldSeat, text: str) -> str:
        if standing := _STANDING.search(text):
            seat.seen, seat.is_over = int(standing[1]), standing[2] == "ended"
        self._seats.save(seat)
        return text
