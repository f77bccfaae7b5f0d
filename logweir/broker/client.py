"""One config's broker, each part opened on first use."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from logweir.config.model import Config
from logweir.config.redis import connect, may_be_running

if TYPE_CHECKING:
    from redis import Redis

    from logweir.broker.membership import Membership
    from logweir.broker.queues import Queues
    from logweir.broker.spool import Spool


class Broker:
    """Redis and Celery are imported only when asked for, since they would double the start-up of other commands."""

    def __init__(self, config: Config, celery_app: Any = None) -> None:
        self._config = config
        self._celery_app = celery_app

    @cached_property
    def redis(self) -> "Redis":
        return connect(self._config)

    @cached_property
    def spool(self) -> "Spool":
        from logweir.broker.spool import Spool

        return Spool(self.redis, self._config.spool)

    @cached_property
    def queues(self) -> "Queues":
        from logweir.broker.queues import Queues, make_app

        return Queues(self._celery_app or make_app(self._config, current=False), self.redis)

    @cached_property
    def membership(self) -> "Membership":
        from logweir.broker.membership import Membership

        return Membership(self.redis)

    def is_up(self) -> bool:
        if not may_be_running(self._config):
            return False
        from redis import RedisError

        try:
            return bool(self.redis.ping())
        except RedisError:
            return False
