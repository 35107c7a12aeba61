"""What `tabletale serve --home` shows: where phones on the same network find this computer."""

import io
import re
import socket
from ipaddress import IPv4Address

import click
import psutil
import segno

# Containers, virtual machines and VPNs, whose addresses a phone on the Wi-Fi cannot reach.
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|lxc|lxd|cni|podman|vmnet|vmware|vbox|virtualbox"
    r"|u?tun|tap|wg|tailscale|zt|ppp",
    re.IGNORECASE,
)


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, with the likeliest on a home network first."""
    states = psutil.net_if_stats()
    found = [
        (bool(_VIRTUAL.match(name)), IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        if name not in states or states[name].isup
        for each in addresses
        if each.family == socket.AF_INET
    ]
    ranked = sorted(
        (is_virtual, not address.is_private, not str(address).startswith("192.168."), str(address))
        for is_virtual, address in found
        if not address.is_loopback and not address.is_link_local
    )
    return [address for *_, address in ranked]


def invitation(urls: list[str]) -> str:
    if not urls:
        return "This computer is on no network, so no phone can reach it. Join the Wi-Fi first."
    first, *others = urls
    lines = ["", _qr_code(first), f"On a phone on the same Wi-Fi, scan this or open {first}"]
    if others:
        lines.append(f"If that does not load, try {' or '.join(others)}")
    lines += [
        "Open the table at that address on this computer too, so that its invitations work.",
        "If a firewall asks, allow connections. Ctrl+C stops the server, and games are kept.",
    ]
    return "\n".join(lines)


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True)
    # The blocks are the code's light parts, so they get their colours whatever the terminal's are.
    lines = drawing.getvalue().splitlines()
    return "\n".join(click.style(line, fg="bright_white", bg="black") for line in lines)
