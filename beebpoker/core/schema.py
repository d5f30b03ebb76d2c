"""Checks what is stored against its msgspec type, and says in plain words what is wrong.

A type's wording follows from it: `Annotated[int, Meta(ge=1, le=5)]` is "a whole number from 1
to 5". `Meta(description=...)` gives another. A `dec_hook` raises ValueError with the rest of a
sentence that starts with the value's name; a `__post_init__` starts with its field's name.
"""

import difflib
import json
import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import inspect

Value = TypeVar("Value")

_LONGEST_QUOTE = 40
_PLACED = re.compile(r"(.*) - at (?:`key` in )?`\$([^`]*)`", re.DOTALL)
_FIELD_ERROR = re.compile(r"Object (contains unknown|missing required) field `(.*)`", re.DOTALL)
_STEP = re.compile(r"\.([^.\[]+)|\[(\d+)\]|\[\.\.\.\].*")


class SchemaError(ValueError):
    """One line, which names the value to blame."""


class NewerVersionError(Exception):
    """It is from a later release, and must be left as it is. No ValueError: it is not damaged."""


class Wording(NamedTuple):
    """What differs between the people who read JSON and those who edit settings."""

    key: str = "field"
    mapping: str = "an object"
    first_index: int = 0
    unknown_hint: str = ""


JSON = Wording()


def check_version(document: object, latest: int) -> None:
    """Call it before `convert`, since a later version may have any shape."""
    version = document.get("version") if isinstance(document, dict) else None
    if isinstance(version, int) and version > latest:
        raise NewerVersionError(f"version {quoted(version)} needs a later release of beebpoker")


def decoded(data: bytes, kind: type[Value], latest: int) -> Value:
    """A JSON file with a version. Raises SchemaError or NewerVersionError."""
    document = parse_json(data)
    check_version(document, latest)
    return convert(document, kind)


def parse_json(data: bytes | str) -> Any:
    """3.0 is 3, as some JSON tools write it."""
    try:
        return _DECODER.decode(data)
    except (ValueError, RecursionError):
        raise SchemaError("it is not JSON") from None


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


_DECODER = msgspec.json.Decoder(float_hook=_number)


def convert(
    document: object,
    schema: type[Value],
    dec_hook: Callable[[type, Any], Any] | None = None,
    *,
    strict: bool = True,
    wording: Wording = JSON,
) -> Value:
    """Without `strict`, a number may be in quotes."""
    try:
        return msgspec.convert(document, schema, strict=strict, dec_hook=dec_hook)
    except msgspec.ValidationError as error:
        raise SchemaError(_explain(error, document, inspect.type_info(schema), wording)) from None


def quoted(value: object) -> str:
    text = json.dumps(value, default=str)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def must_be(wanted: str, value: object) -> ValueError:
    """For a `dec_hook` to raise."""
    return ValueError(f"must be {wanted}, not {quoted(value)}")


def _explain(error: Exception, value: Any, kind: Any, wording: Wording) -> str:
    message, place = str(error), ""
    # An unknown key is quoted in the message, and may itself look like a place.
    keys = value if isinstance(value, dict) else ()
    at_the_top = any(message == f"Object contains unknown field `{key}`" for key in keys)
    if not at_the_top and (found := _PLACED.fullmatch(message)):
        message, place = found.groups()
    name = ""
    for key, index in _STEP.findall(place):
        if key:
            name, kind, value = f"{name}.{key}", _fields(kind, value)[key], value[key]
        elif index:
            name += f"[{int(index) + wording.first_index}]"
            kind, value = _item(kind, int(index)), value[int(index)]
    if error.__cause__:  # our own words
        sentence = f"{name}.{message}" if _fields(kind, value) else f"{name or 'it'} {message}"
    elif not (field := _FIELD_ERROR.fullmatch(message)):
        sentence = f"{name or 'it'} {must_be(_wanted(kind, wording), value)}"
    elif field[1] == "missing required":
        sentence = f"{name}.{field[2]} is missing"
    else:
        close = difflib.get_close_matches(field[2].lower(), _fields(kind, value), 1, 0.7)
        hint = f"; did you mean {close[0]}?" if close else wording.unknown_hint
        sentence = f"{name}.{field[2][:_LONGEST_QUOTE]} is not a {wording.key}{hint}"
    return sentence.removeprefix(".")


def _alternatives(kind: Any) -> list[Any]:
    if isinstance(kind, inspect.Metadata):
        return _alternatives(kind.type)
    if isinstance(kind, inspect.UnionType):
        return [each for member in kind.types for each in _alternatives(member)]
    return [kind]


def _fields(kind: Any, value: Any) -> dict[str, Any]:
    """The types by name. Of a tagged union: its tag, and the fields of the member that is meant."""
    members = [each for each in _alternatives(kind) if hasattr(each, "fields")]
    fields: dict[str, Any] = {}
    if members and isinstance(value, dict) and (tag := getattr(members[0], "tag_field", None)):
        fields[tag] = inspect.LiteralType(tuple(member.tag for member in members))
        members = [member for member in members if value.get(tag, member.tag) == member.tag]
    return fields | {field.encode_name: field.type for each in members for field in each.fields}


def _item(kind: Any, index: int) -> Any:
    for each in _alternatives(kind):
        if isinstance(each, inspect.CollectionType):
            return each.item_type
        if isinstance(each, inspect.TupleType):
            return each.item_types[index]
        if hasattr(each, "fields"):
            return each.fields[index].type
    return inspect.AnyType()


def _wanted(kind: Any, wording: Wording) -> str:
    match kind:
        case inspect.Metadata():
            return (kind.extra_json_schema or {}).get("description") or _wanted(kind.type, wording)
        case inspect.UnionType():
            return " or ".join(dict.fromkeys(_wanted(each, wording) for each in kind.types))
        case inspect.IntType() | inspect.FloatType():
            noun = "a whole number" if isinstance(kind, inspect.IntType) else "a number"
            return noun + _between(kind.ge, kind.le)
        case inspect.LiteralType():
            return one_of(kind.values)
        case inspect.EnumType():
            return one_of(member.value for member in kind.cls)
        case inspect.CollectionType():
            length = _between(kind.min_length, kind.max_length)
            each = _wanted(kind.item_type, wording)
            return f"a list{length and f',{length} long,'} in which each is {each}"
        case inspect.TupleType():
            return f"a list of {len(kind.item_types)}"
        case inspect.NamedTupleType() | inspect.StructType(array_like=True):
            return f"a list of {', '.join(field.name for field in kind.fields)}"
        case inspect.DictType() if not isinstance(kind.value_type, inspect.AnyType):
            return f"{wording.mapping} in which each is {_wanted(kind.value_type, wording)}"
    return _PLAIN_TYPES.get(type(kind), wording.mapping)


_PLAIN_TYPES: dict[type, str] = {
    inspect.BoolType: "true or false",
    inspect.StrType: "text in quotes",
    inspect.BytesType: "base64 text",
    inspect.DateType: "a date such as 2024-01-31",
    inspect.NoneType: "null",
}


def one_of(choices: Iterable[object]) -> str:
    return f"one of {', '.join(map(str, choices))}"


def _between(least: float | None, most: float | None) -> str:
    if least is None:
        return "" if most is None else f" up to {most}"
    return f" from {least}" + ("" if most is None else f" to {most}")
