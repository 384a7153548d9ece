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


_set = object.__setattr__


def assemble(model: type[M], fields: dict[str, Any]) -> M:
    """Build a model from every one of its fields, already checked. `model_construct` is 5x slower."""
    built = object.__new__(model)
    _set(built, "__dict__", fields)
    _set(built, "__pydantic_fields_set__", set(fields))
    _set(built, "__pydantic_extra__", None)
    _set(built, "__pydantic_private__", None)
    return built
