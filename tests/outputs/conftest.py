import pytest

from tests.outputs.support import Hook, later
from tests.support.opensearch import opensearch
from tests.support.s3 import bucket, s3_server
from tests.support.web import web

__all__ = ["bucket", "later", "opensearch", "s3_server", "web"]


@pytest.fixture
def hook(web):
    return Hook(web)
