"""Checks on disks and permissions."""

import glob
import os
import re
import shlex
import shutil
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import BaseModel, SecretStr

from logweir.broker import headroom
from logweir.config import loading
from logweir.config.model import Config
from logweir.ops.doctor.finding import Finding
from logweir.ops.runtime import Runtime
from logweir.storage.evidence.forecast import days_until_full

_LITTLE_SPACE = 2 << 30
_MOST_FILES = 1000
_NETWORK_FILE_SYSTEMS = ("nfs", "cifs", "smb", "fuse.sshfs")
_MOUNTS = Path("/proc/mounts")


def _nearest(path: Path) -> Path:
    """The path, or else the folder in which it would be created."""
    return next(each for each in (path, *path.parents) if os.path.lexists(each))


def _quoted(path: Path | str) -> str:
    return shlex.quote(str(path))


def disks(runtime: Runtime) -> Iterator[Finding]:
    config, remedy = runtime.config, "free some space, or set retention.max_age_days"
    if shortage := headroom.shortage(config):
        yield Finding("fail", "disk", shortage, remedy)
    for folder in filter(None, (config.data_dir, config.lake.path)):
        free = shutil.disk_usage(_nearest(folder)).free
        room = f"{free / (1 << 30):,.1f} GiB is free for {folder}"
        yield Finding("warn", "disk", room, remedy) if free < _LITTLE_SPACE else Finding("ok", "disk", room)
    if (days := days_until_full(runtime.stores)) is not None and days < config.monitoring.disk_days:
        yield Finding("warn", "disk", f"the lake's disk fills in {days:g} days at this rate", remedy)
    system, move = _file_system(config.data_dir.resolve()), "move data_dir to a local disk"
    if system.startswith(_NETWORK_FILE_SYSTEMS):
        yield Finding("fail", "disk", f"the data folder is on {system}, where SQLite's locks are not safe", move)
    elif system in ("tmpfs", "ramfs"):
        yield Finding("warn", "disk", "the data folder is in memory, and will not survive a reboot", move)


def _file_system(path: Path) -> str:
    lines = _MOUNTS.read_text(errors="replace").splitlines() if _MOUNTS.exists() else []
    mounts = {Path(fields[1].replace("\\040", " ")): fields[2] for fields in map(str.split, lines)}
    return next((mounts[each] for each in (path, *path.parents) if each in mounts), "")


def permissions(config: Config, file: Path | None) -> Iterator[Finding]:
    findings = [*_unwritable(config), *_unreadable(config), *_exposed(config, file)]
    yield from findings or [Finding("ok", "permissions", "folders can be written, logs read, and data is private")]
    if os.geteuid() == 0:
        yield Finding("warn", "permissions", "this is root", "run logweir as a user of its own")


def _unwritable(config: Config) -> Iterator[Finding]:
    folders: dict[str, Any] = {"data_dir": config.data_dir, "lake.path": config.lake.path}
    for name, destination in config.destinations.items():
        if destination.type == "file":
            folders[f"destinations.{name}.path"] = vars(destination)["path"]
    for name, source in config.sources.items():
        if source.type == "substrate" and vars(source)["mode"] == "listen":
            folders[f"sources.{name}.path"] = vars(source)["path"].parent
    for key, folder in folders.items():
        if folder and not (place := _nearest(folder)).is_dir():
            yield Finding("fail", "permissions", f"{place} is not a folder", f"change {key}")
        elif folder and not os.access(place, os.W_OK | os.X_OK):
            remedy = f"run `sudo install -d -o $USER -m 700 {_quoted(folder)}`, or change {key}"
            yield Finding("fail", "permissions", f"this user cannot write in {place}", remedy)


def _unreadable(config: Config) -> Iterator[Finding]:
    remedy = "add this user to the group that may read them, often adm"
    for name, source in config.sources.items():
        for pattern in vars(source)["paths"] if source.type == "file" else ():
            matches = list(islice(glob.iglob(str(pattern), recursive=True), _MOST_FILES))  # noqa: PTH207
            closed = [path for path in (str(_nearest(pattern)), *matches) if not os.access(path, os.R_OK)]
            if closed:
                yield Finding("fail", "permissions", f"source {name} cannot read {closed[0]}", remedy)
            elif not matches:
                yield Finding("warn", "permissions", f"nothing matches {pattern} yet", f"check sources.{name}.paths")
    for part in ("sources", "destinations"):
        for name, component in getattr(config, part).items():
            for key, path in dict(getattr(component, "tls", None) or ()).items():
                if isinstance(path, Path) and not os.access(path, os.R_OK):
                    yield Finding("fail", "permissions", f"cannot read {path}", f"check {part}.{name}.tls.{key}")


def _exposed(config: Config, file: Path | None) -> Iterator[Finding]:
    if config.data_dir.is_dir() and config.data_dir.stat().st_mode & 0o007:
        remedy = f"run `chmod o-rwx {_quoted(config.data_dir)}`"
        yield Finding("warn", "permissions", f"every user can enter {config.data_dir}", remedy)
    if file and file.stat().st_mode & 0o004 and _spells_a_secret(config, loading.read_table(file)):
        remedy = f'run `chmod o-r {_quoted(file)}`, or write secrets as "${{NAME}}"'
        yield Finding("warn", "permissions", f"{file} holds a secret, and every user can read it", remedy)


def _spells_a_secret(value: Any, written: Any) -> bool:
    if isinstance(value, SecretStr):
        is_plain_url = re.fullmatch(r"(redis|rediss|unix)://[^@?]*", str(written))
        return isinstance(written, str) and "${" not in written and not is_plain_url
    inner = vars(value) if isinstance(value, BaseModel) else value
    if not (isinstance(inner, dict) and isinstance(written, dict)):
        return False
    return any(_spells_a_secret(inner.get(key), each) for key, each in written.items())
