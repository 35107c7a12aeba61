"""The parts of notices, put together."""

from services.notices.addresses import AddressRule
from services.notices.dispatcher import Dispatcher
from services.notices.ports import EndpointStore, Outbox, Sender
from services.notices.push import Push
from services.notices.webhooks import Webhooks
from services.ports import Store


class Notices:
    def __init__(
        self,
        store: Store,
        endpoints: EndpointStore,
        outbox: Outbox,
        sender: Sender,
        rule: AddressRule,
    ) -> None:
        self.webhooks = Webhooks(store, endpoints, outbox, rule)
        self.push = Push(endpoints, rule)
        self.dispatcher = Dispatcher(endpoints, outbox, sender, self.push)
