"""The config's JSON Schema."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from logweir.config.components import component_model, component_types
from logweir.config.model import Config
from logweir.core.settings import Address

COMPONENTS = ("sources", "destinations")
# Bounds on a value that may be written as text, such as "10m", which pydantic leaves under its own names.
_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}


def components(part: str) -> dict[str, type[BaseModel]]:
    return {kind: component_model(part, kind) for kind in component_types(part)}


class _Generator(GenerateJsonSchema):
    def encode_default(self, dft: Any) -> Any:
        return str(dft) if isinstance(dft, Address) else super().encode_default(dft)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        """TOML has no null."""
        return self.generate_inner(schema["schema"])

    def model_field_schema(self, schema: Any) -> dict[str, Any]:
        field = super().model_field_schema(schema)
        return {_BOUNDS.get(key, key): value for key, value in field.items() if value is not None}

    def dict_schema(self, schema: Any) -> dict[str, Any]:
        table = super().dict_schema(schema)
        return table | ({"additionalProperties": False} if "patternProperties" in table else {})


def schemas_of(models: list[type[BaseModel]]) -> tuple[dict[type[BaseModel], str], dict[str, Any]]:
    """The name of each model's definition, and all definitions."""
    references, schema = models_json_schema([(model, "validation") for model in models], schema_generator=_Generator)
    return {model: references[model, "validation"]["$ref"].rpartition("/")[2] for model in models}, schema["$defs"]


def json_schema() -> dict[str, Any]:
    """A source's or destination's `type` picks the schema of the rest of its table."""
    kinds = {part: components(part) for part in COMPONENTS}
    names, definitions = schemas_of([Config, *(model for each in kinds.values() for model in each.values())])
    root: dict[str, Any] = definitions.pop(names[Config])
    for part, models in kinds.items():
        choice = {
            "type": "object",
            "required": ["type"],
            "properties": {"type": {"enum": list(models)}},
            "allOf": [
                {
                    "if": {"properties": {"type": {"const": kind}}, "required": ["type"]},
                    "then": {"$ref": f"#/$defs/{names[model]}"},
                }
                for kind, model in models.items()
            ],
        }
        tables = root["properties"][part]
        tables["patternProperties"] = dict.fromkeys(tables["patternProperties"], choice)
    return {"$schema": _Generator.schema_dialect, **root, "title": "logweir.toml", "$defs": definitions}
