"""Writes a new connector's definition and samples."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from normalizers.authoring.drafts import draft
from normalizers.catalogue import Catalogue
from normalizers.detection import Detector
from normalizers.errors import Rejected
from normalizers.event import MAPPED_FIELDS
from normalizers.samples import Sample, as_json, failures, samples_file

_NEAR_MISS = {"raw": "a line that some other product wrote", "rejected": True}


def write_starter(path: Path, frames: Sequence[Sample]) -> int:
    """Returns how many of the frames the definition takes. With none, it is an example to edit."""
    name = path.stem
    definition, chosen = draft(name, frames) if frames else _example(name)
    advice = f"# After each change, run `logweir connectors test {name}`.\n"
    with path.open("x", encoding="utf-8") as file:
        file.write(advice + _dump(definition))
    catalogue = Catalogue([path.parent])
    detector = Detector(catalogue)
    samples: list[dict[str, Any]] = []
    for frame in chosen:
        if event := _event(catalogue, name, frame):
            expect = {field: str(event[field]) for field in MAPPED_FIELDS if field in event}
            sample = frame.model_copy(update={"expect": expect})
            sample.detected = not any(failures(name, [sample], catalogue, detector))
            samples.append(sample.model_dump(exclude_defaults=True))
    if _event(catalogue, name, Sample.model_validate(_NEAR_MISS)) is None:
        samples.append(_NEAR_MISS)
    with samples_file(path).open("x", encoding="utf-8") as file:
        file.write("# `expect` holds what the draft gave. Correct it to what is right.\n" + _dump(samples))
    return sum(_event(catalogue, name, frame) is not None for frame in frames)


def _example(name: str) -> tuple[dict[str, Any], list[Sample]]:
    rule = {
        "match": "login refused for %{REST:user} from %{IP:src_ip}$",
        "set": {"event_type": "authentication", "action": "login", "outcome": "failure", "severity": "medium"},
    }
    layout = {"decode": "text", "set": {"event_type": name}, "rules": [rule]}
    frame = Sample(raw=f"<38>Jun  9 14:20:01 gateway {name}[77]: login refused for ines from 192.0.2.7")
    return {"title": name, "about": f"Logs of {name}.", "programs": [name], "formats": [layout]}, [frame]


def _event(catalogue: Catalogue, name: str, frame: Sample) -> dict[str, Any] | None:
    try:
        return as_json(catalogue.get(name).parse(frame.raw, frame.scope()))
    except Rejected:
        return None


def _dump(value: Any) -> str:
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True, width=10_000)
