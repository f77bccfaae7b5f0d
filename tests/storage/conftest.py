from tests.support.s3 import bucket, s3_server  # noqa: F401
from tests.support.stores import local, stored  # noqa: F401
