"""The two columns that tagging adds to a table of tweets."""

import pyarrow as pa

MENTIONS = pa.list_(
    pa.struct(
        [
            ("start_char", pa.int32()),
            ("end_char", pa.int32()),
            ("text", pa.string()),
            ("type", pa.string()),
            ("title", pa.string()),
            ("page_id", pa.int64()),
            ("score", pa.float32()),
        ]
    )
)

ORGANIZATIONS = pa.list_(
    pa.struct(
        [
            ("org", pa.string()),
            ("related", pa.bool_()),
            ("score", pa.float32()),
            ("basis", pa.string()),
        ]
    )
)
