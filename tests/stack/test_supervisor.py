from types import SimpleNamespace

from logweir.ops.stack import supervisor
from logweir.ops.stack.roles import Role


def test_a_role_that_dies_at_once_for_hours_is_still_started_again(tmp_path, monkeypatch):
    now, starts = 0.0, []

    class Doomed(supervisor.Child):
        def _start(self):
            self._started_at, self.process = now, SimpleNamespace(poll=lambda: 1, returncode=1)
            starts.append(now)

        def kill(self):
            pass

    monkeypatch.setattr(supervisor, "time", SimpleNamespace(monotonic=lambda: now))
    child = Doomed(Role("broker", "broker", []), tmp_path, {})
    while now < 4 * 3600:
        now += 1
        child.keep_alive(lambda: None)
    assert starts[1] - starts[0] < 3
    assert starts[-1] - starts[-2] == 11
