import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.inputs.pollers.polling import Poller
from tests.support.opensearch import opensearch
from tests.support.s3 import bucket, s3_server
from tests.support.site import Site
from tests.support.web import web

__all__ = ["bucket", "opensearch", "s3_server", "web"]


@pytest.fixture(scope="session")
def shared_broker():
    """Starting one for each test would take longer than the tests."""
    with tempfile.TemporaryDirectory(prefix="lw-") as folder, closing(Site(Path(folder))) as owner:
        owner.broker()
        yield owner.runtime.broker.redis


@pytest.fixture
def poller(site, shared_broker):
    shared_broker.flushall()
    return Poller(site, f"unix://{shared_broker.connection_pool.connection_kwargs['path']}")


@pytest.fixture(autouse=True)
def _statements_finish_quickly(monkeypatch):
    for module in ("snowflake", "databricks"):
        monkeypatch.setattr(f"logweir.inputs.sources.{module}.WAIT_SECONDS", 0)


@pytest.fixture
def serving(poller, web):
    """Starts a stand-in, and points the source at it."""

    def start(kind, **settings):
        vendor = kind(web)
        poller.configure(**vendor.settings | settings)
        return vendor

    return start
