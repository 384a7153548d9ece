"""What all models share: frozen, snake_case in Python and camelCase as JSON."""

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

M = TypeVar("M", bound=BaseModel)


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        loc_by_alias=False,
        # Lists and dicts inside a frozen model can still change, so a model passed in is checked and copied.
        revalidate_instances="always",
        # Users' text does not belong in logs.
        hide_input_in_errors=True,
        defer_build=True,
    )


def encode(model: BaseModel) -> bytes:
    """Return a model's stored form."""
    return model.__pydantic_serializer__.to_json(model, exclude_none=True)


def decode(model: type[M], document: str) -> M:
    """Rebuild a model from its stored form."""
    decoded: M = model.__pydantic_validator__.validate_json(document, by_name=False)
    return decoded


_set_fields, _set_names, _set_extra, _set_private = (
    vars(BaseModel)[slot].__set__
    for slot in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
)
_field_names: dict[type[BaseModel], set[str]] = {}  # Frozen models never change theirs, so they can share it.


def assemble(model: type[M], fields: dict[str, Any]) -> M:
    """Build a model from every one of its fields, already checked. `model_construct` is many times slower."""
    built = object.__new__(model)
    _set_fields(built, fields)
    _set_names(built, _field_names.get(model) or _field_names.setdefault(model, set(fields)))
    _set_extra(built, None)
    _set_private(built, None)
    return built
