"""The entry point. A command's module is imported only when it is run, to start quickly."""

import io
import sys
from importlib import import_module

import click

from services.errors import SetupError, Unavailable

_COMMANDS = (
    "serve",
    "demo",
    "mcp",
    "simulate",
    "analyze",
    "check-game",
    "verify",
    "recap",
    "replay",
    "rebuild",
    "prune",
    "keys",
    "signing-key",
    "copy-store",
    "openapi",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        name = cmd_name.replace("-", "_")
        command: click.Command = getattr(import_module(f"api.cli.{name}"), name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except SetupError as error:
            raise click.ClickException(str(error)) from None
        except Unavailable as outage:
            raise click.ClickException(outage.cause) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tabletale")
def main() -> None:
    """A referee for tabletop micro-RPGs. Start with `tabletale serve` or `tabletale demo`."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
