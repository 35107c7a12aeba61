"""The rule as a pure function. Nothing here is dialled."""

import pytest

from api.settings import from_environment
from domain.core.refusal import Malformed
from services.errors import SetupError
from services.notices.addresses import AddressRule

PUBLIC = ["93.184.215.14", "2606:2800:21f:cb07::1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"]
NOT_PUBLIC = """
    0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.9.9.9 169.254.1.1 172.16.0.1 192.0.0.192
    192.0.2.1 192.88.99.1 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 ::10.0.0.1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2001::1
    2001:db8::1 2002:a00:1::1 fc00::1 fd00::1 fe80::1 fe80::1%eth0 fec0::1 ff0e::1
""".split()  # noqa: SIM905


def verdict(url, *allowed):
    try:
        AddressRule(allowed).check(url, "url")
    except Malformed as refusal:
        return refusal.code
    return "ok"


@pytest.mark.parametrize("address", PUBLIC)
def test_a_public_address_needs_https(address):
    assert AddressRule().permits(address, is_https=True)
    assert not AddressRule(["10.0.0.0/8"]).permits(address, is_https=False)


def test_no_other_address_is_permitted():
    assert [each for each in NOT_PUBLIC if AddressRule().permits(each, is_https=True)] == []


@pytest.mark.parametrize("is_https", [True, False])
def test_an_allowed_network_is_permitted_and_its_neighbours_are_not(is_https):
    rule = AddressRule(["10.0.0.0/24", "fd00::/64"])
    permitted = [each for each in NOT_PUBLIC if rule.permits(each, is_https=is_https)]
    assert permitted == ["10.0.0.1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "fd00::1"]


@pytest.mark.parametrize(
    ("expected", "urls"),
    [
        ("ok", "https://example.org https://EXAMPLE.org.:8443/a?b=c https://93.184.215.14/"),
        (
            "address_not_allowed",
            """http://example.org https://localhost https://a.localhost. https://127.0.0.1
            https://[::1]/ https://[::ffff:7f00:1]/ https://10.0.0.1:8443 https://redis
            https://printer.local""",
        ),
        (
            "invalid_shape",
            r"""ftp://example.org https:// https:///a https://[::1 https://example.org:99999
            https://127.1 https://2130706433 https://0x7f.0.0.0x1 https://0177.0.0.1 https://a..b
            https://me:pw@example.org https://example.org@127.0.0.1 https://127.0.0.1\@example.org
            https://%31%32%37.0.0.1""",
        ),
    ],
)
def test_a_url_is_judged_as_far_as_it_can_be_without_a_look_up(expected, urls):
    assert {url: verdict(url) for url in urls.split()} == dict.fromkeys(urls.split(), expected)


def test_with_an_allowed_network_a_name_is_left_for_the_dialling_to_judge():
    assert verdict("http://bot:9000/", "10.0.0.0/8") == "ok"
    assert verdict("http://localhost:9000/", "127.0.0.1") == "ok"
    assert verdict("http://localhost:9000/", "10.0.0.0/8") == "address_not_allowed"


def test_the_setting_takes_addresses_and_networks_and_names_what_is_wrong():
    given = from_environment({"TABLETALE_WEBHOOK_ALLOW": " 127.0.0.1, 10.0.0.0/8 ::1"})
    assert given.webhook_allow == ("127.0.0.1", "10.0.0.0/8", "::1")
    for wrong in ("localhost", "*", "10.0.0.1/8"):
        with pytest.raises(SetupError, match="TABLETALE_WEBHOOK_ALLOW"):
            from_environment({"TABLETALE_WEBHOOK_ALLOW": wrong})
