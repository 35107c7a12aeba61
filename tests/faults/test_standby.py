"""A URL that names a primary and its standby."""

from contextlib import closing

from tests.faults.scenes import events_of_type
from tests.support.client import Party, http
from tests.support.servers import Postgres, eventually
from tests.support.stores import sql


def readiness(node):
    return http.get(f"{node.url}/readyz")


def test_a_node_waits_for_its_primary_and_follows_a_failover(own_postgres, start_server):
    primary, direct = own_postgres, own_postgres.new_database()
    with closing(Postgres(standby_of=primary)) as standby:
        node = start_server(
            database_url=direct.replace("@", f"@127.0.0.1:{standby.port},"),
        )
        host = Party(node).start().host

        primary.crash()
        assert host.refused("narrate", text="Never stored.") == (503, "unavailable")
        assert readiness(node).status_code == 503
        primary.start()
        eventually(lambda: readiness(node).is_success and host.get().is_success)
        kept = host.send("narrate", text="Restarted.")["version"]

        replica = standby.url(direct.rpartition("/")[2])
        newest = "SELECT max(originator_version) FROM tabletale_events"
        eventually(lambda: sql(replica, newest) == [(kept,)])
        standby.crash()
        host.send("narrate", text="Lost.")
        primary.crash()
        standby.start()
        standby.promote()
        eventually(lambda: readiness(node).is_success and host.get().is_success)
        assert host.send("narrate", text="Promoted.")["version"] == kept + 1
        told = [each["text"].split()[-1] for each in events_of_type(host, "Narrated")]
        assert told == ["Restarted.", "Promoted."]
        assert "dropping the cache" in node.log
    primary.start()


def test_a_database_that_turns_read_only_is_an_outage_that_ends(own_postgres, start_server):
    node = start_server(database_url=own_postgres.new_database())
    host = Party(node).start().host

    def set_read_only(value):
        admin = f"{own_postgres.url()}?options=-cdefault_transaction_read_only%3Doff"
        sql(admin, f"ALTER SYSTEM SET default_transaction_read_only = {value}")
        sql(admin, "SELECT pg_reload_conf()")

    set_read_only("on")
    eventually(lambda: "read-only" in readiness(node).text)
    assert host.refused("narrate", text="Never stored.") == (503, "unavailable")
    set_read_only("off")
    eventually(lambda: readiness(node).is_success and host.get().is_success)
    host.send("narrate", text="Stored.")
    assert "read-only" in node.log
