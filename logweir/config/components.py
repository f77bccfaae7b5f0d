"""Tables whose `type` picks a module, which brings its own `Config` model."""

import pkgutil
from collections.abc import Callable
from difflib import get_close_matches
from importlib import import_module
from typing import Any

from pydantic import BaseModel, ValidationInfo

PACKAGES = {"sources": "logweir.inputs.sources", "destinations": "logweir.outputs.destinations"}
"""The registry: where the types of each part of the config are found."""


def component_types(part: str) -> list[str]:
    """Each public module of the part's package is one type."""
    modules = pkgutil.iter_modules(import_module(PACKAGES[part]).__path__)
    return sorted(module.name for module in modules if not module.name.startswith("_"))


def component_model(part: str, kind: str) -> type[BaseModel]:
    model: type[BaseModel] = import_module(f"{PACKAGES[part]}.{kind}").Config
    return model


def by_type(part: str) -> Callable[[Any, ValidationInfo], Any]:
    def validate(table: Any, info: ValidationInfo) -> Any:
        if not isinstance(table, dict):
            return table
        kinds, kind = component_types(part), table.get("type")
        if kind not in kinds:
            close = get_close_matches(str(kind).lower(), kinds, n=1) if kind else []
            remedy = f'did you mean "{close[0]}"?' if close else f"use one of {', '.join(kinds)}"
            raise ValueError(f"type {kind!r} is unknown; {remedy}" if kind else f"type is missing; {remedy}")
        return component_model(part, kind).model_validate(table, context=info.context)

    return validate
