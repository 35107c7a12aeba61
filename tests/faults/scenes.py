"""Moments of play that several fault tests begin from."""

from tests.support.client import Party


def events_of_type(player, type):
    return [event for event in player.events() if event["data"]["type"] == type]


def ready_to_speak(server, time_scale):
    """A player of Break Room whose `start_turn` would start a timer of a scaled minute."""
    party = Party(server, "break-room", options={"time_scale": time_scale}).start()

    def speaker(_view):
        return next((each for each in party if each.action("start_turn")), None)

    return speaker(party.play_until(speaker))
