"""What every place for packs must do."""

import pytest

from logweir.config.s3 import S3Connection
from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.storage.folder import FolderPacks
from logweir.storage.s3_packs import S3Packs


@pytest.fixture(params=["folder", "s3"])
def packs(request, tmp_path):
    if request.param == "folder":
        return FolderPacks(tmp_path / "lake")
    bucket = request.getfixturevalue("bucket")
    bucket.put("lakeside/other", b"not ours")
    return S3Packs(S3Connection(**bucket.settings, prefix="lake"))


def test_packs_are_written_read_listed_and_deleted(packs):
    assert (list(packs.names()), packs.folders()) == ([], [])
    packs.write("web/day/one", iter([b"0123", b"456789"]))
    packs.write("web2/day/two", [b"x"])
    assert packs.read("web/day/one") == b"0123456789"
    assert [packs.read("web/day/one", *span) for span in [(0, 2), (3, 4), (8,)]] == [b"01", b"3456", b"89"]
    assert abs(packs.written_at("web/day/one") - clock.now()) < 600 * clock.SECOND
    assert (list(packs.names("web")), sorted(packs.folders())) == (["web/day/one"], ["web", "web2"])
    assert packs.location("web/day/one").endswith("/lake/web/day/one")

    for _ in range(2):
        packs.delete("web/day/one")
    assert list(packs.names()) == ["web2/day/two"]
    for look in (packs.read, packs.written_at):
        with pytest.raises(FileNotFoundError):
            look("web/day/one")


@pytest.mark.parametrize("wrong", [{"secret_access_key": "not-the-key"}, {"bucket": "no-such-bucket"}])
def test_a_bucket_that_cannot_be_reached_is_not_taken_for_a_missing_pack(bucket, wrong):
    with pytest.raises(StoreError, match="cannot read the lake at s3://") as raised:
        S3Packs(S3Connection(**bucket.settings | wrong)).read("web/day/one")
    assert "not-the-key" not in str(raised.value)
