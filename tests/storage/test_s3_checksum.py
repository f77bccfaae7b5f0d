import pytest
from botocore.exceptions import ClientError

from logweir.config.s3 import put_checked


def test_the_server_refuses_an_object_that_changed_after_its_checksum(bucket):
    def damage(params, **_):
        params["Body"] = b"damaged"

    put_checked(bucket.client, bucket.name, "whole", b"written")
    bucket.client.meta.events.register("before-parameter-build.s3.PutObject", damage)
    with pytest.raises(ClientError, match="BadDigest"):
        put_checked(bucket.client, bucket.name, "changed", b"written")

    assert bucket.keys() == ["whole"]


def test_a_bucket_with_object_lock_takes_an_object(bucket):
    locked = f"{bucket.name}-locked"
    bucket.client.create_bucket(Bucket=locked, ObjectLockEnabledForBucket=True)
    rule = {"DefaultRetention": {"Mode": "COMPLIANCE", "Days": 1}}
    bucket.client.put_object_lock_configuration(
        Bucket=locked, ObjectLockConfiguration={"ObjectLockEnabled": "Enabled", "Rule": rule}
    )

    put_checked(bucket.client, locked, "pack", b"written")

    stored = bucket.client.get_object(Bucket=locked, Key="pack")
    assert (stored["Body"].read(), stored["ObjectLockMode"]) == (b"written", "COMPLIANCE")
