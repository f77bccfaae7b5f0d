from logweir.core.retry import Backoff


def test_the_pause_doubles_up_to_the_longest():
    backoff = Backoff(first=0.5, longest=5)
    assert [backoff.pause(failures) for failures in range(7)] == [0, 0.5, 1, 2, 4, 5, 5]
    assert backoff.pause(100_000) == 5
