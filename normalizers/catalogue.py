"""Finds connectors by name: the user's folders first, then the built-in ones, then Python entry points."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import msgspec
from propcache import cached_property

from normalizers import raw_event
from normalizers.engine.definition import FAMILIES
from normalizers.errors import DefinitionError, UnknownConnectorError
from normalizers.fingerprints import CONNECTORS, INDEX, Entry, Fingerprint, definition_files, describe
from normalizers.normalizer import Normalizer, is_valid_name

AUTO = "auto"
ENTRY_POINT_GROUP = "logweir.normalizers"

_RAW_EVENT = Entry(
    "Raw event envelope",
    "A validated envelope whose payload the connector named in `platform` maps.",
    "generic",
    fingerprints=[Fingerprint("json", 100, [[key] for key in raw_event.REQUIRED_KEYS])],
    reads_timestamp=True,
)


def built_in_entries() -> dict[str, Entry]:
    return msgspec.json.decode(INDEX.read_bytes(), type=dict[str, Entry]) | {raw_event.NAME: _RAW_EVENT}


class Catalogue:
    """Compiles each connector on first use, so start-up does not grow with their number."""

    def __init__(self, folders: Iterable[Path] = (), normalizers: Iterable[Normalizer] = ()) -> None:
        self._folders = list(folders)
        self._loaded = {normalizer.name: normalizer for normalizer in normalizers}
        self.is_compiling = False
        self.problems: dict[str, DefinitionError] = {}
        """The user's connectors that `entries` found broken."""

    def get(self, name: str) -> Normalizer:
        """Raises `DefinitionError` for a broken connector, and its subclass for an unknown one."""
        if name not in self._loaded:
            with self._compiling():
                self._loaded[name] = self._load(name)
        return self._loaded[name]

    @contextmanager
    def _compiling(self) -> Iterator[None]:
        self.is_compiling = True
        try:
            yield
        finally:
            self.is_compiling = False

    def path_of(self, name: str) -> Path | None:
        folders = [*self._folders, *CONNECTORS.iterdir()] if is_valid_name(name) else []
        return next((path for folder in folders if (path := folder / f"{name}.yaml").is_file()), None)

    def definition_of(self, name: str) -> Path | None:
        """Its YAML file, a plugin's included. None for a connector written in Python."""
        self.check_name(name)
        found = self.path_of(name) or (self._plugin(name) if name in self._plugins else None)
        return found if isinstance(found, Path) else None

    def own_names(self) -> list[str]:
        """The connectors from the user's folders and from plugins, broken ones included."""
        own = [name for name, entry in self.entries.items() if entry.category in ("user", "plugin")]
        return sorted({*own, *self.problems})

    def knows(self, name: str) -> bool:
        return name in (AUTO, raw_event.NAME) or self.path_of(name) is not None or name in self._plugins

    def check_name(self, name: str) -> None:
        if not self.knows(name):
            close = get_close_matches(name.lower(), self.names(), n=1)
            advice = f"did you mean {close[0]!r}?" if close else "`logweir connectors` lists them"
            raise UnknownConnectorError(f"there is no connector {name!r}; {advice}")

    def names(self) -> list[str]:
        """Every connector, broken ones included."""
        return sorted({*self.entries, *self.problems})

    @cached_property
    def entries(self) -> dict[str, Entry]:
        entries = built_in_entries()
        for name in self._plugins.keys() - entries.keys():
            try:
                plugin = self._plugin(name)
                entries[name] = describe(plugin, "plugin") if isinstance(plugin, Path) else Entry(name, "", "plugin")
            except DefinitionError as error:
                self.problems[name] = error
        for folder in reversed(self._folders):
            # Editors and macOS leave hidden files, such as `._name.yaml`, beside the real ones.
            for path in (each for each in definition_files(folder) if not each.name.startswith(".")):
                try:
                    if not is_valid_name(path.stem) or path.stem == AUTO:
                        raise DefinitionError(f"{path}: name the file with lower-case letters, digits, _ and -")
                    entries[path.stem] = describe(path, "user")
                    self.problems.pop(path.stem, None)
                except DefinitionError as error:
                    entries.pop(path.stem, None)
                    self.problems[path.stem] = error
            for path in sorted(folder.glob("*.yml")):
                self.problems[path.name] = DefinitionError(f"{path}: only files that end in .yaml are read; rename it")
        return entries

    @cached_property
    def parsed_fields(self) -> Normalizer:
        """Maps a record that a shipper has already parsed, by the usual names of its keys."""
        return Normalizer.from_file(FAMILIES.parent / "parsed_fields.yaml")

    @cached_property
    def _plugins(self) -> dict[str, Any]:
        from importlib.metadata import entry_points  # slow to import, and most runs never need it

        return {point.name: point for point in entry_points(group=ENTRY_POINT_GROUP) if is_valid_name(point.name)}

    def _plugin(self, name: str) -> Normalizer | Path:
        point = self._plugins[name]
        try:
            plugin = point.load()
        except Exception as error:
            raise DefinitionError(f"entry point {point.value}: {error!r}") from None
        named = plugin.name if isinstance(plugin, Normalizer) else plugin.stem if isinstance(plugin, Path) else None
        if named != name:
            raise DefinitionError(
                f"entry point {point.value}: must be a Normalizer or a definition's Path named {name}"
            )
        return plugin  # type: ignore[no-any-return]

    def _load(self, name: str) -> Normalizer:
        if name == raw_event.NAME:
            return raw_event.build(self.get, lambda: self.parsed_fields)
        if name == AUTO:
            raise UnknownConnectorError("auto is a way to choose a connector, not a connector")
        self.check_name(name)
        found = self.path_of(name) or self._plugin(name)
        if isinstance(found, Normalizer):
            return found
        return Normalizer.from_file(found, later=self._compiling if found.is_relative_to(CONNECTORS) else None)
