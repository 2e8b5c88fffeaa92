"""Read loose values by their declared types, and describe those types to models.

Tool arguments and scenario files both arrive loosely typed: a number as text, one address where a
list belongs, a time without a zone. The declaration decides what they mean.
"""

import math
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import tzinfo
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar, cast
from zoneinfo import ZoneInfo, available_timezones

import msgspec
from msgspec import inspect as mi

from forecue.kernel.errors import Invalid, Place, clip, unknown
from forecue.kernel.time_text import Unclear, parse_date, parse_duration, parse_moment

T = TypeVar("T")

MAX_TEXT = 20_000
MAX_ITEMS = 1_000
MAX_NUMBER = 2**53
"""Past this, readers of JSON round whole numbers."""

CENT = Decimal("0.01")
"""A `Decimal` is money: never negative, and exact to the cent."""

_AMOUNT = re.compile(r"[0-9]{1,12}(\.[0-9]{1,2}0*)?")
_GROUPED_AMOUNT = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3}){1,3}\.[0-9]{2}")
_THOUSANDS_OR_CENTS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_INTACT_FLOAT = re.compile(r"-?(?=.{,16}$)[0-9]+\.[0-9]{2,}")
"""16.3 may have been written 16.30, and a long or an exponent form has been rounded."""
_LIST_AS_TEXT = re.compile(r"""\s*\[\s*(["'].*["']\s*)?\]\s*""", re.DOTALL)
_HOSTS_OWN_ZONES = {"localtime", "posixrules"}
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

type_info: Callable[[Any], mi.Type] = cache(mi.type_info)


def read_as(raw: object, declared: type[T], zone: tzinfo, place: Place = ()) -> T:
    return cast("T", read(raw, type_info(declared), zone, place))


def read_zone(name: str, place: Place) -> ZoneInfo:
    with suppress(KeyError, ValueError, OSError):
        if name not in _HOSTS_OWN_ZONES:
            return ZoneInfo(name)
    raise Invalid(place, unknown("time zone", name, available_timezones() - _HOSTS_OWN_ZONES))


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
            if value is None and (" " in name or name[:1].isdigit()):
                problem += " (Inside {...}, text with a comma needs quotes.)"
            raise Invalid((*place, name), problem)


def read(raw: object, declared: mi.Type, zone: tzinfo, place: Place) -> Any:
    if type(declared) is mi.StrType and type(raw) is str:  # as most values are
        return _text(raw, declared, zone, place)
    if type(declared) is mi.AnyType:
        return raw
    if scalar := _SCALARS.get(type(declared)):
        expected, reader = scalar
        cause = ""
        try:
            if isinstance(raw, str):
                return reader(str(raw), declared, zone, place)
            if isinstance(raw, (int, float)):
                return reader(_spelt(raw, declared), declared, zone, place)
        except Unclear as error:
            cause = f". {error}"
        except (ValueError, KeyError):
            pass
        raise Invalid(place, f"expected {expected}, got {_describe(raw)}{cause}")
    match declared:
        case mi.UnionType():
            return None if raw is None else read(raw, bare(declared), zone, place)
        case mi.VarTupleType():
            items = raw if isinstance(raw, (list, tuple)) else _items(raw, place)
            if len(items) > MAX_ITEMS:
                raise Invalid(place, f"has {len(items)} items; the limit is {MAX_ITEMS}")
            if len(items) < (declared.min_length or 0):
                raise Invalid(place, "must not be empty")
            item = declared.item_type
            return tuple([read(value, item, zone, (*place, n)) for n, value in enumerate(items)])
        case mi.StructType():
            return declared.cls(**read_fields(raw, declared.fields, zone, place))
        case mi.DictType():
            pairs, item = _mapping(raw, place).items(), declared.value_type
            return {key: read(value, item, zone, (*place, key)) for key, value in pairs}
    raise TypeError(f"forecue cannot read values of type {declared}")


def _items(raw: object, place: Place) -> Sequence[object]:
    """One value stands for a list of one, unless it is a list that a model encoded twice."""
    if isinstance(raw, str) and "[" in raw and _LIST_AS_TEXT.fullmatch(raw):
        try:
            return msgspec.json.decode(raw, type=list[str])
        except msgspec.DecodeError:
            raise Invalid(place, f"expected a list, got one in quotes: {_describe(raw)}") from None
    return [] if raw == "" else [raw]


def _spelt(raw: float, declared: mi.Type) -> str:
    """A JSON number or flag no longer shows how it was written, which matters for text."""
    if type(declared) is mi.StrType:
        if isinstance(raw, bool):
            raise Unclear("Put text in quotes, or leave the field out.")
        if isinstance(raw, float) and not _INTACT_FLOAT.fullmatch(str(raw)):
            raise Unclear("A number may lose digits; put it in quotes.")
    return str(raw)


def _text(text: str, declared: mi.StrType, zone: tzinfo, place: Place) -> str:
    if len(text) > (limit := declared.max_length or MAX_TEXT):
        raise Invalid(place, f"has {len(text)} characters; the limit is {limit}")
    if declared.min_length and not text.strip():
        raise Invalid(place, "must not be blank")
    return text


def _choice(text: str, declared: mi.LiteralType, zone: tzinfo, place: Place) -> object:
    if (word := text.strip()) in declared.values:
        return word
    for value in declared.values:
        if str(value).lower() == word.lower():
            return value
    raise Invalid(place, unknown("value", text, map(str, declared.values)))


def _whole(text: str, declared: mi.IntType, zone: tzinfo, place: Place) -> float:
    return _bounded(int(text.strip().removesuffix(".0")), declared, place)


def _number(text: str, declared: mi.FloatType, zone: tzinfo, place: Place) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return _bounded(number, declared, place)


def _amount(text: str, declared: mi.DecimalType, zone: tzinfo, place: Place) -> Decimal:
    word = text.strip()
    if word[-4:-3] in (".", ",") and _THOUSANDS_OR_CENTS.fullmatch(word):
        raise Unclear(f"For thousands write {word[:-4]}{word[-3:]}; cents have two digits.")
    if not (_AMOUNT.fullmatch(word) or _GROUPED_AMOUNT.fullmatch(word)):
        raise ValueError(word)
    return Decimal(word.replace(",", "")).quantize(CENT)


_SCALARS: dict[type[mi.Type], tuple[str, Callable[[str, Any, tzinfo, Place], object]]] = {
    mi.StrType: ("text", _text),
    mi.LiteralType: ("text", _choice),
    mi.IntType: ("a whole number", _whole),
    mi.FloatType: ("a number", _number),
    mi.DecimalType: ("an amount such as 12.50", _amount),
    mi.BoolType: ("true or false", lambda text, _, zone, place: _TRUTH[text.strip().lower()]),
    mi.DateType: (
        "a date as YYYY-MM-DD",
        lambda text, _, zone, place: parse_date(text.strip(), zone),
    ),
    mi.DateTimeType: (
        "a time as YYYY-MM-DD HH:MM",
        lambda text, _, zone, place: parse_moment(text.strip(), zone),
    ),
    mi.TimeDeltaType: (
        "a duration such as 90s, 5m or -2d",
        lambda text, _, zone, place: parse_duration(text.strip()),
    ),
}
"""For each type: what a refusal says it expects, and its reader."""


def _bounded(number: float, declared: mi.IntType | mi.FloatType, place: Place) -> float:
    if number < (least := -MAX_NUMBER if declared.ge is None else declared.ge):
        raise Invalid(place, f"must be at least {least}")
    if number > (most := MAX_NUMBER if declared.le is None else declared.le):
        raise Invalid(place, f"must be at most {most}")
    return number


def bare(declared: mi.Type) -> mi.Type:
    """Strip `| None` from a type."""
    if isinstance(declared, mi.UnionType):
        one, other, *more = declared.types
        if more or mi.NoneType not in (type(one), type(other)):
            raise TypeError("the only union that an argument can have is `X | None`")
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
