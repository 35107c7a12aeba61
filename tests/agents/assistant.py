"""An assistant as the MCP server knows one: the SDK's own client, which reads only text."""

import json
import re
import sys
from contextlib import asynccontextmanager
from random import Random

from mcp import Client, StdioServerParameters

from projections.text.actions import MOVES
from tests.support.servers import ROOT, environment

MOST_CALLS = 6_000


@asynccontextmanager
async def connected(home, *arguments, **settings):
    """`tabletale mcp`, with all that it keeps in the folder `home`."""
    own = {"HOME": str(home), "XDG_DATA_HOME": str(home)}
    command = StdioServerParameters(
        command=sys.executable,
        args=["-m", "api.cli", "mcp", *arguments],
        env=environment(bot_pace_ms=1, **settings) | own,
        cwd=ROOT,
    )
    async with Client(command) as client:
        yield Assistant(client)


def version_in(text):
    return int(re.search(r"^Version (\d+)", text, re.MULTILINE)[1])


def handle_in(text):
    return re.search(r"handle is (\S+)", text)[1]


def moves_in(text):
    section = text.partition(f"\n{MOVES}\n")[2].partition("\n\n")[0]
    return [json.loads(line) for line in section.splitlines() if line.startswith("{")]


class Assistant:
    def __init__(self, client):
        self.client, self.heard = client, []

    async def try_to(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        self.heard.append(result.content[0].text)
        return not result.is_error, self.heard[-1]

    async def call(self, tool, **arguments):
        is_done, text = await self.try_to(tool, **arguments)
        assert is_done, text
        return text

    async def refused(self, tool, **arguments):
        is_done, text = await self.try_to(tool, **arguments)
        assert not is_done, text
        return text

    async def play_with_bots(self, game):
        """Opens the smallest table, sends an example whenever woken, and gives the recap."""
        least = re.search(r"\((\d+)\S* seat", await self.call("list_games", game=game))[1]
        text = await self.call("create_table", game=game, name="Ada", bots=int(least) - 1)
        table, random = handle_in(text), Random(game)
        for _ in range(MOST_CALLS):
            if text.startswith("The game is over"):
                return await self.call("recap", table=table)
            if moves := moves_in(text):
                move, version = random.choice(moves), version_in(text)
                is_done, said = await self.try_to("act", table=table, command=move, version=version)
                # Only a bot or a timer can have moved the game on since that view.
                assert is_done or version_in(await self.call("look", table=table)) > version, said
            text = await self.call("wait", table=table)
            assert "not your move" not in text.partition("\n")[0], f"{game} stalls: {text}"
        raise AssertionError(f"{game} did not end: {text}")
