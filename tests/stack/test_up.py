import os
import signal
import sys

import httpx

from tests.support.lines import access, text_of
from tests.support.stores import start_redis
from tests.support.waiting import free_port, is_listening, wait_until


def test_the_whole_stack(site):
    port = free_port()
    site.configure(f'[sources.net]\ntype = "syslog"\nlisten = "127.0.0.1:{port}"\n', flower=True)
    for stray in ("tasks.py", "flowerconfig.py", "beat_schedule.py"):
        site.write(stray, "raise SystemExit('a stray file was loaded')")
    up = site.up()
    assert b"already up" in site.run("up", check=False).stderr

    site.send(port, text_of([access(1), b"secret nonsense"]))
    site.settle(2)
    wait_until(lambda: site.runtime.stores.letters.cursor("auto"), "a worker to record the dead letter")
    wait_until(lambda: list(site.runtime.stores.audit.rows("compacted")), "beat to compact at its start")
    assert site.json("ingest", site.write("a.log", text_of([access(1), access(2)])))["duplicate"] == 1
    workers = {member.pid for member in site.runtime.broker.membership.members("worker")}
    assert up.pid not in workers and len(workers) == 2

    flower = f"http://127.0.0.1:{site.flower_port}"
    broker_page = httpx.get(f"{flower}/broker", timeout=60).text
    assert "dlq" in broker_page and "ingest.nginx" in broker_page
    table = {"draw": 1, "start": 0, "length": 100, "search[value]": "", "order[0][column]": 0, "order[0][dir]": "asc"}
    table["columns[0][data]"] = "name"
    tasks = wait_until(
        lambda: "accepted" in (text := httpx.get(f"{flower}/tasks/datatable", params=table).text) and text
    )
    assert "secret" not in tasks

    (reader,) = site.runtime.broker.membership.members("reader")
    os.kill(reader.pid, signal.SIGKILL)
    wait_until(lambda: any(member.pid != reader.pid for member in site.runtime.broker.membership.members("reader")))
    site.send(port, text_of(map(access, range(100, 20_100))))
    up.send_signal(signal.SIGTERM)
    assert up.wait() == 0
    assert site.totals() == {"received": 20_004, "accepted": 20_002, "duplicate": 1, "rejected": 1, "in_flight": 0}
    assert "Traceback" not in up.log.read_text()
    shared = [path for path in (site.folder / "data").rglob("*") if path.stat().st_mode & 0o077]
    assert shared == []


def test_a_redis_that_would_evict_is_refused(site):
    port = free_port()
    site.configure(f'broker_url = "redis://127.0.0.1:{port}"')
    server = site.spawn(["redis-server", "--bind", "127.0.0.1", "--port", port, "--maxmemory-policy", "allkeys-lru"])
    site.wait_for(server, site.runtime.broker.is_up, "Redis")
    for role in ("up", "reader", "worker"):
        assert b"set it to noeviction" in site.run(role, check=False).stderr


def test_a_redis_with_no_append_only_file_is_refused_unless_said_to_be_durable(site):
    url = f"redis://127.0.0.1:{start_redis(site, '--appendonly', 'no')}"
    site.configure(f'broker_url = "{url}"')
    for role in ("up", "reader", "worker"):
        assert b"broker_is_durable = true" in site.run(role, check=False).stderr
    site.configure(f'broker_url = "{url}"\nbroker_is_durable = true\nledger = {{type = "redis", url = "{url}/1"}}')
    assert b"ledger.is_durable = true" in site.run("worker", check=False).stderr
    site.role("reader")


def test_up_without_redis_names_the_command_that_installs_it(site):
    site.environment["PATH"] = str(site.folder)
    assert b"install it with: " in site.run("up", check=False).stderr


def test_the_demo(site):
    output = site.run("demo", "--frames", "2000").stdout.decode()
    assert "Its evidence, whose SHA-256 is" in output
    assert "'unknown_connector': 1" in output


def test_flower_started_the_celery_way_keeps_to_the_config(site):
    site.configure(flower=True)
    site.config_file.write_text(site.config_file.read_text() + 'basic_auth = "admin:sesame"\n')
    site.broker()
    flower = site.spawn([sys.executable, "-m", "celery", "-A", "tasks", "flower"])
    site.wait_for(flower, lambda: is_listening(site.flower_port), "Flower")
    assert not is_listening(site.flower_port, "127.0.0.2")
    assert httpx.get(f"http://127.0.0.1:{site.flower_port}/", timeout=60).status_code == 401
