"""Read loose values by their declared types, and describe those types to models.

Tool arguments and scenario files both arrive loosely typed: a number as text, one address where a
list belongs, a time without a zone. The declaration decides what they mean.
"""

import math
import re
from collections.abc import Callable, Sequence
from datetime import tzinfo
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import inspect as mi

from forecue.kernel import clock
from forecue.kernel.errors import Invalid, Place, clip, unknown

T = TypeVar("T")

MAX_TEXT = 20_000
MAX_ITEMS = 1_000
MAX_NUMBER = 2**53
"""Past this, readers of JSON round whole numbers."""

CENT = Decimal("0.01")
"""A `Decimal` is money: never negative, and exact to the cent."""

_AMOUNT = re.compile(r"[0-9]{1,12}(\.[0-9]{1,2}0*)?")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

type_info: Callable[[Any], mi.Type] = cache(mi.type_info)


def read_as(raw: object, declared: type[T], zone: tzinfo, place: Place = ()) -> T:
    return cast("T", read(raw, type_info(declared), zone, place))


def read_fields(
    raw: object, fields: Sequence[mi.Field], zone: tzinfo, place: Place = ()
) -> dict[str, Any]:
    """Read a mapping of named values. A null, or a blank where no text fits, counts as left out."""
    given, values, missing = _mapping(raw, place), {}, None
    for field in fields:
        value = given.get(field.encode_name)
        if value is not None and (value != "" or _may_be_blank(field.type)):
            values[field.name] = read(value, field.type, zone, (*place, field.encode_name))
        elif field.required:
            missing = missing or field.encode_name
    if len(values) < len(given):  # before `missing`, which a misspelt name would explain
        _require_known(given, [field.encode_name for field in fields], place)
    if missing:
        raise Invalid(place, f"{missing!r} is missing")
    return values


def _require_known(given: dict[str, object], names: list[str], place: Place) -> None:
    for name, value in given.items():
        if name not in names:
            problem = unknown("field", name, names)
            if value is None and " " in name:
                problem += " (Inside {...}, text with a comma needs quotes.)"
            raise Invalid((*place, name), problem)


def read(raw: object, declared: mi.Type, zone: tzinfo, place: Place) -> Any:
    if expected := _EXPECTED.get(type(declared)):
        try:
            if isinstance(raw, (str, int, float)):
                return _scalar(str(raw), declared, zone, place)
        except (ValueError, KeyError):
            pass
        raise Invalid(place, f"expected {expected}, got {_describe(raw)}")
    match declared:
        case mi.UnionType():
            return read(raw, bare(declared), zone, place)
        case mi.VarTupleType(item_type=item):
            items = raw if isinstance(raw, list | tuple) else [] if raw == "" else [raw]
            if len(items) > MAX_ITEMS:
                raise Invalid(place, f"has {len(items)} items; the limit is {MAX_ITEMS}")
            if len(items) < (declared.min_length or 0):
                raise Invalid(place, "must not be empty")
            return tuple(read(value, item, zone, (*place, n)) for n, value in enumerate(items))
        case mi.StructType(cls=cls, fields=fields):
            return cls(**read_fields(raw, fields, zone, place))
        case mi.DictType(value_type=item):
            pairs = _mapping(raw, place).items()
            return {key: read(value, item, zone, (*place, key)) for key, value in pairs}
        case mi.AnyType():
            return raw
    raise TypeError(f"forecue cannot read values of type {declared}")


_EXPECTED: dict[type[mi.Type], str] = {
    mi.StrType: "text",
    mi.LiteralType: "text",
    mi.IntType: "a whole number",
    mi.FloatType: "a number",
    mi.DecimalType: "an amount such as 12.50",
    mi.BoolType: "true or false",
    mi.DateType: "a date as YYYY-MM-DD",
    mi.DateTimeType: "a time as YYYY-MM-DD HH:MM",
    mi.TimeDeltaType: "a duration such as 90s, 5m or -2d",
}


def _scalar(text: str, declared: mi.Type, zone: tzinfo, place: Place) -> object:
    word = text.strip()
    match declared:
        case mi.StrType():
            if len(text) > (limit := declared.max_length or MAX_TEXT):
                raise Invalid(place, f"has {len(text)} characters; the limit is {limit}")
            if declared.min_length and not word:
                raise Invalid(place, "must not be blank")
            return text
        case mi.DateTimeType():
            return clock.parse_moment(word, zone)
        case mi.LiteralType(values=values):
            if word.lower() not in values:
                raise Invalid(place, unknown("value", text, map(str, values)))
            return word.lower()
        case mi.IntType():
            return _bounded(int(word.removesuffix(".0")), declared, place)
        case mi.FloatType():
            if not math.isfinite(number := float(word)):
                raise ValueError(word)
            return _bounded(number, declared, place)
        case mi.DecimalType():
            if not _AMOUNT.fullmatch(word):
                raise ValueError(word)
            return Decimal(word).quantize(CENT)
        case mi.BoolType():
            return _TRUTH[word.lower()]
        case mi.DateType():
            return clock.parse_moment(word, zone).date()
        case mi.TimeDeltaType():
            return clock.parse_duration(word)
    raise AssertionError(declared)


def _bounded(number: float, declared: mi.IntType | mi.FloatType, place: Place) -> float:
    if declared.ge is not None and number < declared.ge:
        raise Invalid(place, f"must be at least {declared.ge}")
    if number > (most := MAX_NUMBER if declared.le is None else declared.le):
        raise Invalid(place, f"must be at most {most}")
    return number


def bare(declared: mi.Type) -> mi.Type:
    """Strip `| None` from a type."""
    if isinstance(declared, mi.UnionType):
        if len(declared.types) != 2 or not declared.includes_none:
            raise TypeError("the only union that an argument can have is `X | None`")
        one, other = declared.types
        return other if isinstance(one, mi.NoneType) else one
    return declared


def _may_be_blank(declared: mi.Type) -> bool:
    return isinstance(bare(declared), mi.StrType | mi.VarTupleType | mi.AnyType)


def _mapping(raw: object, place: Place) -> dict[str, object]:
    if not isinstance(raw, dict):
        raise Invalid(place, f"expected names with values, got {_describe(raw)}")
    return raw


def _describe(raw: object) -> str:
    match raw:
        case None:
            return "nothing"
        case dict():
            return "names with values"
        case list() | tuple():
            return "a list"
    return repr(clip(str(raw), 60))


def json_schema(fields: Sequence[mi.Field]) -> dict[str, Any]:
    """Describe fields with no `anyOf` or `$ref`, which some providers drop, and in few bytes."""
    properties = {field.encode_name: _json_type(field.type) for field in fields}
    schema: dict[str, Any] = {"type": "object", "properties": properties}
    if required := [field.encode_name for field in fields if field.required]:
        schema["required"] = required
    return schema


_JSON_TYPES: dict[type[mi.Type], dict[str, str]] = {
    mi.StrType: {"type": "string"},
    mi.IntType: {"type": "integer"},
    mi.FloatType: {"type": "number"},
    mi.DecimalType: {"type": "number"},
    mi.BoolType: {"type": "boolean"},
    mi.DateType: {"type": "string", "description": "YYYY-MM-DD"},
    mi.DateTimeType: {"type": "string", "description": "YYYY-MM-DD HH:MM"},
}


def _json_type(declared: mi.Type) -> dict[str, Any]:
    match declared := bare(declared):
        case mi.LiteralType(values=values):
            return {"type": "string", "enum": list(values)}
        case mi.VarTupleType(item_type=item):
            return {"type": "array", "items": _json_type(item)}
        case mi.StructType(fields=fields):
            return json_schema(fields)
    if type(declared) not in _JSON_TYPES:
        raise TypeError(f"a tool cannot take an argument of type {declared}")
    return _JSON_TYPES[type(declared)]
