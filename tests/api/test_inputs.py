import asyncio
from types import SimpleNamespace

import msgspec
import pytest

from api.rest import inputs
from domain.core.refusal import Malformed
from services.errors import NotJson


class Part(msgspec.Struct):
    note: str


class Body(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    parts: list[Part] = []
    count: int | None = None


def decode(body):
    return inputs.decode(body.encode(), msgspec.json.Decoder(Body))


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ('{"name": 3}', "name"),
        ("{}", "name"),
        ('{"name": "", "nmae": ""}', "nmae"),
        ('{"name": "", "parts": [{"note": 3}]}', "parts"),
        ('{"name": "", "parts": [{}]}', "parts"),
        (r'{"name": "\\u0000", "parts": [{"note": "\\\u0000"}]}', "parts"),
        ("[]", None),
    ],
)
def test_a_wrong_shape_names_its_top_level_field(body, field):
    with pytest.raises(Malformed) as refused:
        decode(body)
    assert refused.value.field == field


def test_the_escape_for_nul_may_be_written_about():
    assert decode(r'{"name": "\\u0000"}').name == r"\u0000"


def test_a_whole_number_may_have_a_point():
    assert decode('{"name": "", "count": 3.0}').count == 3


@pytest.mark.parametrize("body", [b'{"name": 3, "parts": [', b'{"name": 3, "count": "\xff"}'])
def test_a_body_of_the_wrong_shape_that_is_not_json_further_on_is_not_json(body):
    with pytest.raises(NotJson):
        inputs.decode(body, msgspec.json.Decoder(Body))


def test_bodies_of_many_values_take_turns_and_others_go_between():
    order = []

    async def read(name, body):
        async def receive():
            return {"type": "http.request", "body": body}

        await inputs.read_body(SimpleNamespace(scope={"headers": []}, receive=receive))
        order.append(name)

    async def small_ones():
        while order.count("large") < 3:
            await read("small", b"x" * 50_000)
            await asyncio.sleep(0)

    async def together():
        await asyncio.gather(*(read("large", b"1," * 11_000) for _ in range(3)), small_ones())

    asyncio.run(together())
    assert "large large" not in " ".join(order)
