import msgspec
import pytest

from api.rest import inputs
from domain.core.refusal import Malformed


class Part(msgspec.Struct):
    note: str


class Body(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    parts: list[Part] = []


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
