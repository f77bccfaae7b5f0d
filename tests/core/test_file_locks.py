import os

from logweir.core.file_locks import locked


def is_free(folder):
    with locked(folder, "job", wait=False) as ours:
        return ours


def test_a_lock_has_one_holder_at_a_time(tmp_path):
    with locked(tmp_path, "job", wait=True) as ours:
        assert ours and not is_free(tmp_path)
    assert is_free(tmp_path)


def test_a_child_forked_meanwhile_does_not_keep_the_lock(tmp_path):
    ended, end = os.pipe()
    with locked(tmp_path, "job", wait=True):
        if (child := os.fork()) == 0:
            os.read(ended, 1)
            os._exit(0)
    try:
        assert is_free(tmp_path)
    finally:
        os.write(end, b".")
        os.waitpid(child, 0)
        os.close(ended)
        os.close(end)
