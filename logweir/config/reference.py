"""The config's reference page, made from the models and their docstrings."""

import json
import sys
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from logweir.config.destination import DestinationSettings
from logweir.config.model import Config
from logweir.config.schema import COMPONENTS, components, schemas_of
from logweir.config.source import SourceConfig

Schema = dict[str, Any]
_OPENING = """# Config reference

`logweir config reference` writes this page. [Configuration](configuration.md) says how the file is found and how
durations, sizes and secrets are written.
"""
_SHARED: dict[str, type[BaseModel]] = {"sources": SourceConfig, "destinations": DestinationSettings}
_WORDS = {"string": "text", "boolean": "true or false", "object": "table", "password": "secret", "date-time": "time"}
_UNITS = {
    "duration": (("d", 86_400), ("h", 3600), ("m", 60), ("s", 1)),
    "size": (("GiB", 1 << 30), ("MiB", 1 << 20), ("KiB", 1 << 10)),
}


def markdown() -> str:
    return "\n".join(_Page().sections())


class _Page:
    def __init__(self) -> None:
        self._kinds = {part: components(part) for part in COMPONENTS}
        models = [model for each in self._kinds.values() for model in each.values()]
        names, self._definitions = schemas_of([Config, *_SHARED.values(), *models])
        self._schemas = {model: self._definitions[name] for model, name in names.items()}
        self._inner: list[str] = []

    def sections(self) -> Iterator[str]:
        yield _OPENING
        top = self._schemas[Config]
        tables = {key: found for key, field in top["properties"].items() if (found := _table_in(field))}
        yield self._section("## Top level", "", top, leaving=set(tables))
        for key, (name, is_named) in sorted(tables.items(), key=lambda pair: pair[0] not in COMPONENTS):
            if key in COMPONENTS:
                yield from self._components(key)
            else:
                heading = f"## `[{key}{'.NAME' if is_named else ''}]`"
                yield self._section(heading, top["properties"][key].get("description", ""), self._definitions[name])
        yield "## Inner tables\n"
        for name in self._inner:  # it grows as they name each other
            yield self._section(f"### {name}", self._definitions[name].get("description", ""), self._definitions[name])

    def _components(self, part: str) -> Iterator[str]:
        shared, one = self._schemas[_SHARED[part]], part.removesuffix("s")
        yield self._section(f"## `[{part}.NAME]`", f"Every {one} has a `type`, and these keys.", shared, {"type"})
        first_names: dict[type[BaseModel], str] = {}
        for kind, model in sorted(self._kinds[part].items(), key=lambda pair: not pair[1].__module__.endswith(pair[0])):
            heading, schema = f"### `{kind}` {one}", self._schemas[model]
            if first_names.setdefault(model, kind) != kind:
                yield f"{heading}\n\nAnother name for `{first_names[model]}`.\n"
                continue
            same = {key for key, field in schema["properties"].items() if field == shared["properties"].get(key)}
            described = {key: {"description": _inherited(model, key)} | f for key, f in schema["properties"].items()}
            about = (sys.modules[model.__module__].__doc__ or "").partition("\n\n")[0]
            yield self._section(heading, about, schema | {"properties": described}, same | {"type"})

    def _section(self, heading: str, about: str, schema: Schema, leaving: set[str] | None = None) -> str:
        rows = ["| key | value | default | meaning |", "| --- | --- | --- | --- |"]
        for key, field in schema["properties"].items():
            if key not in (leaving or ()):
                kind = self._kind(field)
                default = "required" if key in schema.get("required", ()) else _default(field.get("default"), kind)
                cells = (f"`{key}`", kind, default, " ".join(field.get("description", "").split()))
                rows.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
        return "\n\n".join(filter(None, [heading, " ".join(about.split()), "\n".join(rows)])) + "\n"

    def _kind(self, field: Schema) -> str:
        if choices := field.get("anyOf") or field.get("oneOf"):
            plain = [choice.get("type") for choice in choices]
            if plain == ["string", "integer"]:
                return "size" if "pattern" in choices[0] else "HOST:PORT"
            return "duration" if plain == ["string", "number"] else " or ".join(dict.fromkeys(map(self._kind, choices)))
        if "$ref" in field:
            name = field["$ref"].rpartition("/")[2]
            if "properties" not in self._definitions[name]:
                return self._kind(self._definitions[name])
            self._inner += [] if name in self._inner else [name]
            return f"[{name}](#{name.lower()})"
        if values := field.get("enum") or ([field["const"]] if "const" in field else None):
            return ", ".join(f"`{value}`" for value in values)
        if field.get("type") == "array":
            return f"list of {self._kind(field.get('items', {}))}"
        if isinstance(inner := field.get("additionalProperties"), dict):
            return f"table of {self._kind(inner)}"
        word: str = field["format"] if field.get("format") in ("path", *_WORDS) else field.get("type", "any")
        return _WORDS.get(word, word)


def _table_in(field: Schema) -> tuple[str, bool] | None:
    """The definition of a top-level table, and whether there is one for each name."""
    for inner in (field, field.get("additionalProperties"), *field.get("patternProperties", {}).values()):
        if isinstance(inner, dict) and "$ref" in inner:
            return inner["$ref"].rpartition("/")[2], inner is not field
    return None


def _inherited(model: type[BaseModel], key: str) -> str:
    """A field that only changes a default has no docstring of its own."""
    fields = (base.model_fields.get(key) for base in model.__mro__[:-2] if issubclass(base, BaseModel))
    return next((field.description for field in fields if field and field.description), "")


def _default(value: Any, kind: str) -> str:
    if value in (None, ""):
        return ""
    for unit, size in _UNITS.get(kind, ()):
        if isinstance(value, int | float) and value and value % size == 0:
            return f'`"{value // size:g}{unit}"`'
    if isinstance(value, dict):
        return "`{" + ", ".join(f"{key} = {json.dumps(inner)}" for key, inner in value.items()) + "}`"
    return f"`{json.dumps(value)}`"
