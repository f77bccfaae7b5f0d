"""Every connector on its own samples: parse, identify and encode, in CPU time."""

import time
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks import workloads
from benchmarks.report import Options, Table
from logweir.core import clock
from logweir.frames.batch import Batch, Context, Run
from logweir.ingest.normalizing import Normalizing
from normalizers.catalogue import Catalogue
from normalizers.samples import samples_beside

CORE = (
    "apache azure_ad cef databricks fabric leef m365 nginx pfsense snowflake sshd sudo suricata syslog unifi wazuh zeek"
)
_WORKLOAD = "the nginx workload"
_FRAMES = 600
_SLOWEST_SHOWN = 5


def _bytes_a_second(normalizing: Normalizing, connector: str, runs: list[Run]) -> float:
    quickest = float("inf")
    for _ in range(3):
        started = time.process_time()
        normalizing.normalize(Batch(connector, runs))
        quickest = min(quickest, time.process_time() - started)
    return sum(len(frame) for run in runs for frame in run.frames) / quickest


def _runs_of(definition: Path) -> list[Run]:
    samples = [sample for sample in samples_beside(definition) if not sample.rejected]
    return [
        Run(Context(clock.now(), "UTC", header=each.header), [each.raw.encode()] * (_FRAMES // len(samples)))
        for each in samples
    ]


def run(options: Options) -> Table:
    catalogue = Catalogue()
    inputs = {name: (name, _runs_of(path)) for name in catalogue.entries if (path := catalogue.path_of(name))}
    inputs[_WORKLOAD] = "nginx", [Run(Context(clock.now(), "UTC"), workloads.frames("nginx", _FRAMES))]
    normalizing, rates, by_auto = Normalizing(catalogue), dict.fromkeys(inputs, 0.0), dict.fromkeys(inputs, 0.0)
    # Each takes milliseconds, so its best of several rounds is kept.
    for _, (label, (connector, runs)) in product(range(options.rounds), inputs.items()):
        rates[label] = max(rates[label], _bytes_a_second(normalizing, connector, runs))
        by_auto[label] = max(by_auto[label], _bytes_a_second(normalizing, "auto", runs))
    detected = {label: by_auto[label] / rates[label] for label in inputs}
    nginx = rates.pop(_WORKLOAD)

    table = Table(["connector", "MB a second", "share of the nginx workload's", "`auto`, share of named"])
    table.add(_WORKLOAD, nginx / 1e6, "100%", f"{detected.pop(_WORKLOAD):.0%}")
    middle = median(rates.values())
    table.add(f"median of {len(rates)}", middle / 1e6, f"{middle / nginx:.0%}", f"{median(detected.values()):.0%}")
    slowest = sorted(rates, key=rates.__getitem__)[:_SLOWEST_SHOWN]
    for name in [*CORE.split(), *slowest]:
        label = f"{name}, among the slowest" if name in slowest else name
        table.add(label, rates[name] / 1e6, f"{rates[name] / nginx:.0%}", f"{detected[name]:.0%}")
    return table
