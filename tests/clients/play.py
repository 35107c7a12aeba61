"""Plays the start of a game through the generated client, and prints the letter that it wrote."""

import sys

from tabletale_client import AuthenticatedClient, Client, models
from tabletale_client.api.with_sword_heavy_in_hand import (
    create_with_sword_heavy_in_hand_session as create_session,
)
from tabletale_client.api.with_sword_heavy_in_hand import (
    get_with_sword_heavy_in_hand_view as get_view,
)
from tabletale_client.api.with_sword_heavy_in_hand import (
    send_with_sword_heavy_in_hand_command as send_command,
)


def model(name):
    return getattr(models, f"WithSwordHeavyInHand{name}")


def command(cls, tag, **fields):
    return cls(type_=getattr(models, f"{cls.__name__}Type")(tag), **fields)


created = create_session.sync(client=Client(sys.argv[1]), body=model("NewSession")(name="Ana"))
client = AuthenticatedClient(sys.argv[1], token=created.token)
questions = [model("Question").EMOTION, model("Question").TOKEN]
for body in [
    command(models.Start, "start"),
    command(model("CreateCharacter"), "create_character", name="Y", sword="a", stake="b", care="c"),
    command(model("CreateCompanion"), "create_companion", name="B", bond="a", rift="b", threat="c"),
    command(model("Travel"), "travel", location=model("Location").LAKE),
    command(model("WriteLetter"), "write_letter", questions=questions, text="Dear Bram"),
]:
    for event in send_command.sync(created.id, client=client, body=body).events:
        if isinstance(event.data, model("LocationReached")):
            print(event.data.location)

print(get_view.sync(created.id, client=client).state.letters[0].text)
