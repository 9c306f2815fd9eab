"""The JSON Schema of case files: the models' own, with the ops, axes and dtypes filled in."""

from collections import defaultdict
from typing import Any

from pydantic.json_schema import models_json_schema

from ..dtypes import DTYPES, GROUPS
from ..oracle.op import Catalog
from ..query import Scalar
from .axes import ALL_LAYOUTS, axes_of
from .schema import CaseEntry, FileEntry, TensorEntry


def _one_or_many(schema: dict[str, Any]) -> dict[str, Any]:
    return {"anyOf": [schema, {"type": "array", "items": schema}]}


def _suggested(values: list[Scalar]) -> dict[str, Any]:
    """Editors complete from the list, while other spellings, such as fp16, stay valid."""
    return {"anyOf": [{"enum": values}, {}]}


def json_schema(catalog: Catalog) -> dict[str, Any]:
    _, schema = models_json_schema([(model, "validation") for model in (FileEntry, CaseEntry, TensorEntry)])
    models = schema["$defs"]
    choices: dict[str, dict[Scalar, None]] = defaultdict(dict)
    for axis in (axis for op in catalog.values() for axis in axes_of(op).values()):
        extra = {"dtype": tuple(GROUPS), "layout": ALL_LAYOUTS, "grad": ("forward", "second")}.get(
            axis.name, ()
        )
        flags = (False, True) if isinstance(axis.default, bool) else ()
        choices[axis.name] |= dict.fromkeys((*flags, *axis.choices, *axis.rare, *extra))
    axes = {
        name: _one_or_many(_suggested([*values, "each", "any"])) if values else {}
        for name, values in choices.items()
    }
    models["Axes"] = {"type": "object", "properties": axes}
    file, case = models.pop("FileEntry"), models["CaseEntry"]["properties"]
    file["properties"]["op"] = case["op"] = _suggested(list(catalog))
    file["properties"]["cases"]["items"] = {"$ref": "#/$defs/CaseEntry"}
    case["matrix"] = {"$ref": "#/$defs/Axes", "description": case["matrix"]["description"]}
    case["exclude"] = _one_or_many({"$ref": "#/$defs/Axes"})
    case["exhaustive_on"] = _one_or_many({"type": "string"})
    case["inputs"] = {"type": "object", "additionalProperties": _one_or_many({"$ref": "#/$defs/TensorEntry"})}
    models["TensorEntry"]["properties"]["dtype"] = _suggested(list(DTYPES))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **file, "$defs": models}
