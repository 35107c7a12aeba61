"""Receipts, and the keys that check them."""

from litestar import get

from api.rest import inputs, queries, replies
from api.rest.gate import gate_of
from api.rest.inputs import AnyRequest
from api.rest.reading import published_reader, reader_of
from api.rest.sessions import SESSION
from services.audit.receipts import ReceiptReply
from services.sessions.reading import Reader


async def _receipt(request: AnyRequest, reader: Reader) -> replies.Reply:
    receipt = await gate_of(request).node.reading.receipt(reader)
    return replies.json(ReceiptReply(receipt), headers={"Cache-Control": "no-store"})


@get(f"{SESSION}/receipt")
async def get_receipt(request: AnyRequest) -> replies.Reply:
    inputs.query(request, queries.NoQuery)
    return await _receipt(request, await reader_of(request))


@get("/v1/published/{link:str}/receipt")
async def get_published_receipt(request: AnyRequest) -> replies.Reply:
    inputs.query(request, queries.NoQuery)
    return await _receipt(request, await published_reader(request))


@get("/.well-known/jwks.json")
async def get_keys(request: AnyRequest) -> replies.Reply:
    gate = gate_of(request)
    await gate.anyone(request)
    inputs.query(request, queries.NoQuery)
    return replies.json(await gate.node.signer.key_set(), headers={"Cache-Control": "no-cache"})


ROUTES = [get_receipt, get_published_receipt, get_keys]
