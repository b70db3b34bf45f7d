"""Finds the text among a table's columns, and puts it together from an API payload."""

import functools
import re
from collections.abc import Iterable

import pyarrow as pa
import pyarrow.compute as pc

from kb.errors import TwikifyError

MAX_TEXT_CHARACTERS = 100_000
WHOLE_TEXT = "whole_text"  # the column that we add when the text is not all in one place
NOT_UTF8 = "its text is not UTF-8; save it as UTF-8 (in a spreadsheet, as CSV UTF-8)"

TEXT_NAMES = [WHOLE_TEXT, "text", "full_text", "tweet", "tweet_text", "tweet_content", "content"]
TEXT_NAMES += ["raw_content", "body", "message", "post", "post_text", "status_text"]
_TEXT_TYPES = [pa.string(), pa.large_string(), pa.string_view(), pa.null()]
_TEXT_TYPES += [pa.binary(), pa.large_binary()]  # old writers do not mark their strings
# Where a payload may keep a longer text than `text`, the most complete first.
_LONGER_TEXTS = ("note_tweet.text", "extended_tweet.full_text", "full_text")
_OTHER_TEXTS = {*_LONGER_TEXTS, "retweeted_status.text"}  # as columns of a flattened table
_PAYLOAD_COLUMNS = {"note_tweet", "extended_tweet", "retweeted_status", "referenced_tweets"}


class BadTable(TwikifyError):
    """What is wrong with a table, as a clause: whoever knows the table's name completes it."""


@functools.lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """A column's name without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", name).casefold() or name


def text_names(wanted: str | None) -> set[str]:
    return set(map(plain_name, [wanted] if wanted else TEXT_NAMES))


_USUAL_NAMES = text_names(None)


def find_text_column(schema: pa.Schema, wanted: str | None = None) -> str:
    names = text_names(wanted) if wanted else _USUAL_NAMES
    found = [field for field in schema if plain_name(field.name) in names]
    found = [field for field in found if field.name == (wanted or WHOLE_TEXT)] or found
    texts = [field.name for field in found if _holds_text(field.type)]
    if len(texts) == 1:
        return str(texts[0])
    if texts:
        cause = f"its text could be in any of the columns {listed(texts)}"
    elif found:
        cause = f"its column {found[0].name!r} holds {type_name(found[0].type)}, not text"
    else:
        column = f"column {wanted!r}" if wanted else "text column"
        cause = f"it has no {column} among {listed(schema.names)}"
    raise BadTable(f"{cause}; name the right one with --text-column")


def listed(names: Iterable[str]) -> str:
    return ", ".join(repr(name[:40]) for name in names) or "its columns"


def type_name(kind: pa.DataType) -> str:
    return str(kind).split("<")[0]  # a struct's fields can fill pages


def plain_texts(column: pa.ChunkedArray) -> pa.StringArray:
    plain = column if column.type == pa.string() else column.cast(pa.string())
    return plain.chunk(0) if plain.num_chunks == 1 else plain.combine_chunks()


def check_texts(column: pa.ChunkedArray, first_row: int = 0) -> None:
    """All text comes in through here, so here is its limit."""
    try:
        texts = plain_texts(column)
        texts.validate(full=True)
    except pa.ArrowInvalid:
        raise BadTable(NOT_UTF8) from None
    if texts.nbytes > MAX_TEXT_CHARACTERS:
        too_long = pc.greater(pc.utf8_length(texts), MAX_TEXT_CHARACTERS)
        if too_long.true_count:
            raise BadTable(
                f"row {first_row + pc.index(too_long, True).as_py() + 1:,} has more than "
                f"{MAX_TEXT_CHARACTERS:,} characters of text; split or remove it"
            )


def needs_whole_text(schema: pa.Schema, wanted: str | None) -> bool:
    """Whether these are the API's tweets, whose `text` may be cut short."""
    names = set(schema.names)
    if wanted not in (None, WHOLE_TEXT) or WHOLE_TEXT in names:
        return False
    if "text" in names and names & _OTHER_TEXTS:
        return True
    return bool(names & {"text", "full_text"}) and any(
        field.name in _PAYLOAD_COLUMNS and pa.types.is_nested(field.type) for field in schema
    )


def with_whole_text(tweets: pa.Table, included: pa.StructArray | None = None) -> pa.Table:
    """Adds the uncut text. `included` holds the tweets that a v2 page's retweets refer to."""
    rows = as_rows(tweets)
    own = _longest_text(rows)
    original = pc.coalesce(
        _longest_text(rows, "retweeted_status."), _retweeted_text(rows, included)
    )
    # A retweet is its original behind "RT @name: ", cut to fit.
    lead = pc.struct_field(pc.extract_regex(own, r"^(?P<lead>RT @\w+: )"), 0)
    whole = pc.binary_join_element_wise(lead, original, "")
    return tweets.append_column(WHOLE_TEXT, pc.coalesce(whole, own))


def as_rows(table: pa.Table) -> pa.StructArray:
    columns = [column.combine_chunks() for column in table.columns]
    return pa.StructArray.from_arrays(columns, table.column_names)


def nested_field(rows: pa.Array, path: str) -> pa.Array:
    """The values at a dotted path, all null if there is no such field."""
    flattened = pa.types.is_struct(rows.type) and path in rows.type.names
    for name in [path] if flattened else path.split("."):
        if not pa.types.is_struct(rows.type) or rows.type.get_field_index(name) < 0:
            return pa.nulls(len(rows))
        rows = pc.struct_field(rows, [name])
    return rows


def spread(values: pa.Array) -> pa.Array:
    """The items of lists, end to end; other values as they are."""
    return pc.list_flatten(values) if is_list(values.type) else values


def is_list(kind: pa.DataType) -> bool:
    return bool(pa.types.is_list(kind) or pa.types.is_large_list(kind))


def _longest_text(rows: pa.Array, parent: str = "") -> pa.StringArray:
    texts = [_strings(rows, parent + path) for path in (*_LONGER_TEXTS, "text")]
    filled = [pc.if_else(pc.equal(text, ""), None, text) for text in texts[:-1]]
    return pc.coalesce(*filled, texts[-1])


def _retweeted_text(rows: pa.StructArray, included: pa.StructArray | None) -> pa.StringArray:
    references = nested_field(rows, "referenced_tweets")
    if not is_list(references.type):
        return pa.nulls(len(rows), pa.string())
    flat = pc.list_flatten(references)
    texts = _longest_text(flat)  # a flattened page carries the originals right here
    if included is not None:
        places = pc.index_in(_strings(flat, "id"), _strings(included, "id"), skip_nulls=True)
        texts = pc.coalesce(_longest_text(included).take(places), texts)
    retweets = pc.equal(_strings(flat, "type"), "retweeted")
    owners = pc.list_parent_indices(references).filter(retweets)
    return texts.filter(retweets).take(pc.index_in(pa.arange(0, len(rows)), owners))


def _strings(rows: pa.Array, path: str) -> pa.StringArray:
    return nested_field(rows, path).cast(pa.string())


def _holds_text(kind: pa.DataType) -> bool:
    if pa.types.is_dictionary(kind):
        kind = kind.value_type
    return kind in _TEXT_TYPES
