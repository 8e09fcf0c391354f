"""Data from a file, as the dataclass that describes it."""

from functools import cache
from typing import Any, TypeVar, get_origin

T = TypeVar("T")
_SORTS: dict[object, str] = {
    int: "a whole number",
    float: "a number like 0.5",
    bool: "true or false",
    str: "some words in quotes",
    list: "a list in square brackets",
    dict: "a table of keys and values",
}


def checked(data: dict[str, Any], sort: type[T]) -> T:
    """Raises ValueError, naming the first key that is wrong."""
    import cattrs  # it is slow to load, and most launches read no such file

    try:
        found: T = _converter().structure(data, sort)
    except cattrs.BaseValidationError as error:
        cause, _, place = cattrs.transform_error(error, "", _cause)[0].rpartition(" @ ")
        raise ValueError(f"'{place.lstrip('.')}' {cause}" if place else cause) from None
    return found


@cache
def _converter() -> Any:
    import cattrs

    converter = cattrs.Converter(forbid_extra_keys=True)
    for sort in int, float, bool, str:  # by itself, it would turn 1 into "1" and "no" into True
        converter.register_structure_hook(sort, _exactly)
    converter.register_structure_hook_func(_is_list, _list)
    return converter


def _is_list(sort: type) -> bool:
    return get_origin(sort) is list


def _exactly(value: object, sort: type) -> object:
    if type(value) is not sort:
        raise TypeError(sort)
    return value


def _list(values: object, sort: Any) -> list[object]:
    if not isinstance(values, list):
        raise TypeError(sort)
    return [_exactly(value, *sort.__args__) for value in values]


def _cause(error: BaseException, sort: type | None) -> str:
    if extra := getattr(error, "extra_fields", None):
        return f"'{min(extra)}' means nothing here"
    if isinstance(error, KeyError):
        return "must be given"
    wanted = error.args[0] if error.args and error.args[0] in _SORTS else get_origin(sort)
    return f"must be {_SORTS.get(wanted, _SORTS[dict])}"
