"""pytest-celery's `celery_setup` on a site's own processes, in place of containers. tests/conftest.py imports these.

Override `worker_arguments` to choose the worker's options, and to prepare the site before the worker starts.
"""

import pytest
from pytest_celery import CeleryTestBroker, CeleryTestWorker

from logweir.config.redis import celery_url


class LocalProcess:
    """What pytest-celery asks of a container."""

    def __init__(self, site, name, start):
        self._site, self._start = site, start
        self.name = self.id = name
        self.celeryconfig = dict.fromkeys(("url", "host_url"), celery_url(site.runtime.config))
        self.process = start()

    @property
    def status(self):
        return "running" if self.process.poll() is None else "exited"

    def ready(self):
        return self.status == "running"

    def logs(self):
        return self.process.log.read_text()

    def kill(self, signal):
        assert signal == "SIGKILL"
        self._site.kill(self.process)

    def reload(self):
        self.process.poll()

    def restart(self, timeout):
        self.teardown()
        self.process = self._start()

    def teardown(self):
        if self.ready():
            self._site.kill(self.process)


def patch_new_processes(site, code):
    """Python processes that the site starts from now on run `code` first."""
    site.environment["PYTHONPATH"] = str(site.write("patch/sitecustomize.py", code).parent)


@pytest.fixture
def worker_arguments():
    return ["--concurrency", "2"]


@pytest.fixture
def celery_backend_cluster():
    return None


@pytest.fixture
def celery_broker(site):
    return CeleryTestBroker(LocalProcess(site, "broker", site.broker))


@pytest.fixture
def celery_worker(site, celery_broker, worker_arguments, celery_setup_app):
    worker = LocalProcess(site, "worker", lambda: site.role("worker", *worker_arguments))
    return CeleryTestWorker(worker, celery_setup_app)
