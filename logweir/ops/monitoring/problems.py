"""Says why something waits, and what looks wrong, from the rest of a report."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from logweir.broker import headroom, names
from logweir.broker.sender_statistics import RECENT_MINUTES
from logweir.config.model import Config
from logweir.core.wording import ago, duration
from normalizers.catalogue import AUTO

Report = dict[str, Any]
Kind = Literal[
    "broker", "disk", "no_worker", "no_beat", "no_reader", "source", "connector", "destination", "feed",
    "suppression", "geoip", "store", "disk_filling", "quiet_source", "quiet_host", "skew", "rejects", "drift",
    "lookup",
]  # fmt: skip
# While one of these stands, frames are not taken or not committed.
NOT_READY: tuple[Kind, ...] = ("broker", "disk", "no_worker", "no_beat", "no_reader")
_FEWEST_REJECTIONS = 20
_ZONE_STEP, _WIDEST_ZONE_GAP = 900, 26 * 3600


class Problem(NamedTuple):
    kind: Kind
    subject: str
    message: str


def find(config: Config, report: Report, errors: Mapping[str, str], recent: Mapping[str, int]) -> Iterator[Problem]:
    """What holds work up comes first."""
    yield from _missing_parts(config, report)
    yield from _errors(report, errors)
    if (days := report["disk_days_left"]) is not None and days < config.monitoring.disk_days:
        advice = "add space, or set retention.max_age_days"
        yield Problem("disk_filling", "lake", f"the lake's disk fills in {days:g} days at this rate; {advice}")
    yield from _rising_rejects(config, report["connectors"], recent)
    yield from _odd_senders(report)
    for each in report["drift"]:
        what = f"{each['connector']} events of {each['host']} on {each['source']} no longer have"
        example = f"see `logweir unknown --drift`, or the example {each['example']}"
        yield Problem("drift", each["host"], f"{what} {', '.join(each['missing'])}; {example}")


def _missing_parts(config: Config, report: Report) -> Iterator[Problem]:
    if shortage := headroom.shortage(config):
        yield Problem("disk", "disk", shortage)
    if not report["running"]:
        down = "the Redis in broker_url does not answer, so senders wait and frames in flight are not counted"
        stopped = "the stack is not running; start it with `logweir up`"
        yield Problem("broker", "broker", down if config.broker_url else stopped)
        return
    for name, queue in report["queues"].items():
        if not queue["workers"]:
            command = "logweir worker" if name.startswith(names.INGEST_PREFIX) else "logweir worker --pool services"
            yield Problem("no_worker", name, f"no worker serves {name}, so {_what_waits(name)}; run `{command}`")
    if not any(process["role"] == "beat" for process in report["processes"]):
        yield Problem("no_beat", "beat", "beat is not running, so retries and polls wait; run `logweir beat`")


def _what_waits(queue: str) -> str:
    effects = {names.DLQ: "dead letters are not recorded", names.MAINTENANCE: "retries and housekeeping wait"}
    return effects.get(queue, "its work waits")


def _errors(report: Report, errors: Mapping[str, str]) -> Iterator[Problem]:
    parts: dict[Kind, str] = {
        "source": "sources", "connector": "connectors", "destination": "destinations", "feed": "feeds",
        "suppression": "suppression", "geoip": "geoip", "lookup": "lookups",
    }  # fmt: skip
    for kind, part in parts.items():
        for name, row in report[part].items():
            # A queue with no worker has a line of its own.
            if (error := row.get("error")) and not error.startswith("no worker serves"):
                yield Problem("no_reader" if row.get("state") == "unserved" else kind, name, f"{kind} {name}: {error}")
    for part, error in errors.items():
        if not part.startswith("connector:"):
            yield Problem("store", part, f"{part.replace(':', ' of ')}: {error}")


def _rising_rejects(config: Config, counters: Report, recent: Mapping[str, int]) -> Iterator[Problem]:
    for name in counters:
        # `auto` counts only what it rejects, so that is set against all frames.
        among = list(counters) if name == AUTO else [name]
        rejected, received = recent.get(f"rejected {name}", 0), sum(recent.get(f"received {each}", 0) for each in among)
        if rejected < _FEWEST_REJECTIONS:
            continue
        earlier = sum(counters[each]["received"] - counters[each]["in_flight"] for each in among) - received
        share, usual = rejected / received, max(counters[name]["rejected"] - rejected, 0) / max(earlier, 1)
        if share >= max(config.monitoring.reject_share, min(2 * usual, 0.5)):
            before = f", against {usual:.0%} before" if earlier > 0 else ""
            what = f"{name} rejected {share:.0%} of frames in the last {RECENT_MINUTES} minutes{before}"
            yield Problem("rejects", name, f"{what}; see `logweir dlq list --connector {name}`")


def _odd_senders(report: Report) -> Iterator[Problem]:
    silent = {name for name, source in report["sources"].items() if source["quiet"]}
    for name in sorted(silent):
        yield Problem("quiet_source", name, f"source {name} {_silence(report['sources'][name])}")
    for host in report["hosts"]:
        who = f"host {host['host']} on {host['source']}"
        if host["quiet"] and host["source"] not in silent:
            yield Problem("quiet_host", host["host"], f"{who} {_silence(host)}")
        if host["skewed"]:
            yield Problem("skew", host["host"], f"{who} {_skew(host['skew_seconds'])}")


def _silence(row: Report) -> str:
    usual = duration(row["usual_pause_seconds"])
    return f"has gone quiet: last seen {ago(row['last_seen'])}, and its usual pause is {usual}"


def _skew(seconds: int) -> str:
    size = abs(seconds)
    is_zone = 2 * _ZONE_STEP - 30 <= size <= _WIDEST_ZONE_GAP and (size + 30) % _ZONE_STEP <= 60
    advice = "that looks like a time zone, so set the source's timezone" if is_zone else "check its clock"
    return f"writes times {duration(size)} {'ahead' if seconds > 0 else 'behind'}; {advice}"
