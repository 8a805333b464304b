"""What the bot counts about itself. Nothing here names a player or a server."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.latency = Histogram(
            "samedeal_interaction_seconds",
            "From arrival to Discord taking the answer",
            ["kind"],
            buckets=_SECONDS,
            registry=registry,
        )
        self.errors = Counter(
            "samedeal_errors", "By Discord's code, or by a name of ours", ["code"], registry=registry
        )
        self.pool = Gauge(
            "samedeal_pool_deals", "Verified deals in stock", ["use", "game", "difficulty"], registry=registry
        )
        self.lag = Gauge(
            "samedeal_scheduler_lag_seconds", "How overdue the earliest deadline is", registry=registry
        )
