"""The keys of a case file."""

from functools import partial
from typing import Annotated, Any
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from .. import limits
from ..errors import unknown
from .case import Tier


def lowered(mapping: Any) -> Any:
    """A mapping with its keys in lower case, since letter case means nothing in a key."""
    if not isinstance(mapping, dict):
        return mapping
    result = {str(key).lower(): value for key, value in mapping.items()}
    if len(result) < len(mapping):
        raise PydanticCustomError("duplicate_key", "two keys differ only in letter case")
    return result


def lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Keyed = Annotated[dict[str, Any], BeforeValidator(lowered)]
OpName = Annotated[str | None, BeforeValidator(lower)]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _any_case(cls, value: Any) -> Any:
        return lowered(value)


class TensorEntry(Model):
    dtype: str
    data: Any = Field(description="A number, or nested lists of them. Write a complex number as '1+2j'.")
    shape: list[int] | None = Field(None, description="Reshapes `data`, or repeats a lone number.")


class ExpectEntry(Model):
    invalid: bool = Field(default=False, description="The call has no result and must be rejected.")
    result: Any = None
    grad: Keyed = Field(default={}, description="The gradient of each argument named.")


class CaseEntry(Model):
    name: Annotated[str, Field(min_length=1, max_length=200), AfterValidator(partial(normalize, "NFC"))]
    op: OpName = None
    description: str = ""
    tier: Annotated[Tier, BeforeValidator(lower)] = Tier.PRECOMMIT
    matrix: Keyed = Field({}, description="The axes to cross. A lone value stands for a list of one.")
    sample: int = Field(
        0, ge=1, le=limits.SAMPLE, strict=True, description="Draw so many cells from all the axes at once."
    )
    exclude: Annotated[list[Keyed], BeforeValidator(listed)] = Field([], description="Cells to leave out.")
    exhaustive_on: Annotated[list[str], BeforeValidator(listed)] = Field(
        [], description="Targets or backends that run every cell, even if they compile each one."
    )
    inputs: Keyed | None = Field(None, description="Literal tensors, by argument.")
    cotangent: Any = None
    tangents: Keyed = {}
    expect: ExpectEntry = Field(ExpectEntry(), description="Checked against the oracle.")


class FileEntry(Model):
    """An opconform case file."""

    version: int = Field(1, ge=1, le=1, description="The format version.")
    op: OpName = Field(None, description="The op of each case that names none.")
    description: str = ""
    anchors: Any = Field(None, description="Ignored: a place for YAML anchors that cases share.")
    use: Annotated[list[str], BeforeValidator(listed)] = Field([], description="Suites whose cases it takes.")
    without: Annotated[list[str], BeforeValidator(listed)] = Field(
        [], description="Their cases to leave out."
    )
    matrix: Keyed = Field({}, description="Axes for each case from a suite that does not give them.")
    cases: list[Any] = Field([], min_length=1)


def explain(detail: Any, model: type[Model]) -> str:
    """One of pydantic's errors, in the words of this file format."""
    key = str(detail["loc"][-1]) if detail["loc"] else ""
    if detail["type"] == "extra_forbidden":
        return unknown("key", key, model.model_fields)
    if detail["type"] == "missing":
        return f"`{key}` is missing"
    if detail["type"] == "dict_type":
        return f"{key}: expected a mapping, such as {{name: value}}"
    cause = (
        f"expected a mapping with keys from {', '.join(model.model_fields)}"
        if detail["type"] == "model_type"
        else str(detail["msg"]).lower()
    )
    return f"{key}: {cause}" if key else cause
