from typing import TextIO

import click
import msgspec
import yaml

from api.openapi import document
from api.plug_ins import leave_out_games_with_no_schema
from services import catalogue

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


@click.command()
@click.argument("file", type=click.File("w", encoding="utf-8"), default="openapi.yaml")
def openapi(file: TextIO) -> None:
    """Write the OpenAPI document.

    FILE is openapi.yaml unless given, and - prints it.
    """
    leave_out_games_with_no_schema()
    file.write(as_yaml())


def as_yaml() -> str:
    plain = msgspec.json.decode(msgspec.json.encode(document(catalogue.slugs())))
    return yaml.dump(
        plain,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        width=200,
        default_flow_style=None,
    )
