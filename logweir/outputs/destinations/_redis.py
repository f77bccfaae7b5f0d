"""A Redis server of the user's."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pydantic import SecretStr

from logweir.core.errors import RemoteError

if TYPE_CHECKING:
    from logweir.config.model import Config


def as_broker(url: SecretStr) -> "Config":
    """What `logweir.config.redis` takes, which knows how each client spells a URL and makes TLS verify."""
    from logweir.config.model import Config

    return Config(broker_url=url)


@contextmanager
def explained() -> Iterator[None]:
    from redis import RedisError

    try:
        yield
    except RedisError as error:  # an unknown command's error quotes its arguments
        raise RemoteError(f"Redis: {str(error).partition(', with args')[0]}") from None
