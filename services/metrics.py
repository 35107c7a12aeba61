"""The figures that `/metrics` gives."""

from prometheus_client import Counter, Gauge, Histogram

REQUEST_SECONDS = Histogram(
    "tabletale_request_seconds",
    "Time to the start of a response.",
    ["operation", "status"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
COMMANDS = Counter("tabletale_commands", "Commands committed.", ["game"])
CONFLICTS = Counter("tabletale_conflicts", "Commits that lost a race, or were retries.")
NOTICES = Counter(
    "tabletale_notices", "Deliveries, by what a try left them as.", ["channel", "status"]
)
STREAMS = Gauge("tabletale_streams", "Open event streams.", multiprocess_mode="livesum")
ANALYTICS_LAG_EVENTS = Gauge(
    "tabletale_analytics_lag_events",
    "Events that the analytics read model has yet to follow.",
    multiprocess_mode="livemostrecent",
)
ANALYTICS_LAG_SECONDS = Gauge(
    "tabletale_analytics_lag_seconds",
    "The age of the oldest event that the analytics read model has yet to follow.",
    multiprocess_mode="livemostrecent",
)
