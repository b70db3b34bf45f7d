"""Merges the columns of several files by name, without changing any value."""

import pyarrow as pa

from kb.tweets.text import BadTable, is_list, type_name

_STRINGS = (pa.string(), pa.large_string(), pa.string_view())


def merged_schema(earlier: pa.Schema, later: pa.Schema) -> pa.Schema:
    """Every column of either. The files' own metadata describes them alone, and is dropped."""
    return pa.schema(_merged_fields(list(earlier), list(later), ""))


def conformed(table: pa.Table, schema: pa.Schema) -> pa.Table:
    """`table` in a schema that its own was merged into."""
    if table.schema.equals(schema):
        return table
    present = set(table.column_names)
    columns = [
        table[field.name].cast(field.type)
        if field.name in present
        else pa.nulls(len(table), field.type)
        for field in schema
    ]
    return pa.Table.from_arrays(columns, schema=schema)


def _merged_fields(earlier: list[pa.Field], later: list[pa.Field], parent: str) -> list[pa.Field]:
    types = {field.name: field.type for field in earlier}
    for field in later:
        known = types.get(field.name, field.type)
        types[field.name] = _merged_type(known, field.type, parent + field.name)
    return [pa.field(name, kind) for name, kind in types.items()]


def _merged_type(earlier: pa.DataType, later: pa.DataType, name: str) -> pa.DataType:
    if earlier == later:
        return earlier
    earlier, later = (k.value_type if pa.types.is_dictionary(k) else k for k in (earlier, later))
    both = (earlier, later)
    if all(kind in _STRINGS for kind in both):
        return pa.string()
    if all(map(pa.types.is_struct, both)):
        return pa.struct(_merged_fields(list(earlier), list(later), f"{name}."))
    if all(map(is_list, both)):
        return pa.list_(_merged_type(earlier.value_type, later.value_type, name))
    try:
        # A later cast that would round a value, such as an id to a float, fails.
        schemas = [pa.schema([(name, kind)]) for kind in both]
        return pa.unify_schemas(schemas, promote_options="permissive").types[0]
    except (pa.ArrowTypeError, pa.ArrowInvalid):
        raise BadTable(
            f"its column {name!r} holds {type_name(later)} where an earlier input has "
            f"{type_name(earlier)}; give both one type, or tag them into a folder"
        ) from None
