"""The shared stages at full size. `python -m benchmarks.stages` measures them apart from the rest of the stack."""

import json
import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import workloads
from logweir.config import loading
from logweir.transforms.intel.feeds import StoredFeed
from logweir.transforms.suppression.state import Origin, State
from logweir.transforms.transformer import Transformer
from tests.support.lines import text_of
from tests.support.site import Site

INDICATORS = 1_000_000
# Few events meet any of these, so nearly every event is put to all twenty.
_EXCLUDED = [
    'url == "/healthz"',
    'url contains "/favicon"',
    r'url =~ "\.(png|jpe?g|woff2?)$"',
    'user in ["monitor", "backup", "probe"]',
    'user == "guest7" && http_method == "POST"',
    'src_ip cidr ["10.255.0.0/16", "192.168.0.0/16", "fd00::/8"]',
    'dst_ip cidr "169.254.0.0/16"',
    'http_status == 304 && user == "dev1"',
    "http_status >= 600",
    'http_method in ["OPTIONS", "TRACE"]',
    'severity <= "low" && event_type == "heartbeat"',
    'host == "canary" || host == "staging"',
    'protocol == "icmp" && action != "deny"',
    "dst_port in [123, 1900, 5353]",
    'exists(file_hash) && outcome == "success"',
    'domain =~ "(^|[.])updates[.]example$"',
    'process == "cron" && message contains "session"',
    'labels.environment == "test"',
    'fields.user_agent contains "HealthChecker"',
]


def full_setup(folder: Path) -> str:
    """Writes a list of a million indicators, and returns the TOML for it, suppression and twenty rules.

    The capacity is raised so that no event takes the cheaper way past a full suppression. The list is read into
    the folder's default data folder, so that a timed run does not begin by waiting for it.
    """
    path = folder / "indicators.txt"
    path.write_text("\n".join(_indicators(INDICATORS)) + "\n")
    rules = "".join(f"[rules.noise-{n}]\nexclude = {json.dumps(rule)}\n" for n, rule in enumerate(_EXCLUDED))
    setup = (
        '[suppression.repeats]\npreset = "protograph"\ncapacity = 5_000_000\n'
        f'[feeds.million]\ntype = "list"\npath = {json.dumps(str(path))}\n'
        f"{rules}[rules.typed]\ninclude = 'exists(event_type)'\n"
    )
    StoredFeed(loading.parse(setup, folder, "the benchmark's config"), "million").refresh()
    return setup


def _indicators(count: int) -> Iterator[str]:
    """Addresses, domains, hashes, URLs and ranges. About one workload address in 800 is among them."""
    chance = random.Random(count)
    for number in range(count):
        share, octets = number % 100, f"{number >> 16}.{number >> 8 & 255}.{number & 255}"
        if share < 2:
            yield "10." + ".".join(map(str, chance.randbytes(3)))
        elif share < 3:
            yield f"2001:db8:{number >> 16:x}:{number & 0xFFFF:x}::/64" if number % 200 > 99 else f"241.{octets}/28"
        elif share < 40:
            yield f"240.{octets}"
        elif share < 70:
            yield f"h{chance.getrandbits(40):x}.example"
        elif share < 90:
            yield chance.randbytes(32).hex()
        else:
            yield f"https://h{chance.getrandbits(40):x}.example/files/{number}.bin"


def _redis_seconds(site: Site) -> float:
    used = site.runtime.broker.redis.info("cpu")
    return float(used["used_cpu_sys"] + used["used_cpu_user"])


def transform_cost(site: Site, events: int) -> dict[str, float]:
    """CPU time, which other work on the machine disturbs less than it does the clock."""
    site.run("ingest", "--connector", "nginx", site.write("in.log", text_of(workloads.distinct("nginx", events))))
    began = time.process_time()
    site.configure(full_setup(site.folder))
    built = time.process_time()
    site.broker()
    runtime, opening = site.runtime, time.process_time()
    ledger, transformer = runtime.stores.ledger("nginx"), Transformer(runtime.config, runtime.broker)
    transformer.summaries([])
    loaded = time.process_time()
    segments = [(each, runtime.stores.lake.read(ledger, each).events) for each in ledger.all_segments()]
    count = sum(segment.accepted for segment, _ in segments)
    memory, redis, python = (
        runtime.broker.redis.info("memory")["used_memory"],
        _redis_seconds(site),
        time.process_time(),
    )
    for segment, lines in segments:
        transformer.transform("nginx", segment, lines, live=True)
    python, redis = time.process_time() - python, _redis_seconds(site) - redis
    windows = State(runtime.config, runtime.broker, "repeats").measure().open_windows
    return {
        "seconds to write the list and read it": built - began,
        "ms to load it in a new process": (loaded - opening) * 1000,
        "µs an event in Python": python / count * 1e6,
        "µs an event in Redis": redis / count * 1e6,
        "bytes a window": (runtime.broker.redis.info("memory")["used_memory"] - memory) / windows,
    }


def bloom_errors(site: Site, capacity: int, probes: int) -> dict[str, float]:
    """Fills a filter to its capacity, then offers it keys that it has never seen."""
    site.configure(f'[suppression.once]\npreset = "entity"\ncapacity = {capacity}\n')
    site.broker()
    state, chance, step = State(site.runtime.config, site.runtime.broker, "once"), random.Random(capacity), 2000

    def offer(first: int, count: int) -> int:
        origins = (Origin("probe", number, 0) for number in range(first, first + count, step))
        return sum(len(state.judge(each, [], range(step), chance.randbytes(32 * step), []).dropped) for each in origins)

    began = _redis_seconds(site)
    offer(0, capacity)
    filling = _redis_seconds(site) - began
    return {"µs a new key in Redis": filling / capacity * 1e6, f"errors in {probes:,}": offer(capacity, probes)}


def main() -> None:
    for measure, sizes in ((transform_cost, [100_000]), (bloom_errors, [100_000, 10_000_000])):
        with tempfile.TemporaryDirectory(prefix="lw-") as folder:
            site = Site(Path(folder))
            try:
                for label, figure in measure(site, *sizes).items():
                    print(f"{label}: {figure:,.1f}", flush=True)
            finally:
                site.close()


if __name__ == "__main__":
    main()
