"""Named arrays in one Arrow file, written one at a time and read by memory-mapping."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa

Record = TypeVar("Record", bound=tuple)  # a NamedTuple of arrays and of more such tuples

_SCHEMA = pa.schema(
    {
        "name": pa.string(),
        "dtype": pa.string(),
        "shape": pa.list_(pa.int64()),
        "data": pa.large_binary(),
    }
)


def named_arrays(value: Any, name: str) -> Iterator[tuple[str, np.ndarray]]:
    if isinstance(value, np.ndarray):
        yield name, value
        return
    for field, part in value._asdict().items():
        yield from named_arrays(part, f"{name}.{field}")


def assemble(kind: type[Record], name: str, arrays: dict[str, np.ndarray]) -> Record:
    """Undoes `named_arrays`."""
    parts = (
        arrays[f"{name}.{field}"]
        if part is np.ndarray
        else assemble(part, f"{name}.{field}", arrays)
        for field, part in kind.__annotations__.items()
    )
    return kind(*parts)


def write_arrays(path: Path, arrays: Iterable[tuple[str, np.ndarray]]) -> None:
    with path.open("wb") as file, pa.ipc.new_file(file, _SCHEMA) as writer:
        for name, array in arrays:
            buffers = map(pa.py_buffer, [np.array([0, array.nbytes]), array.ravel().view(np.uint8)])
            data = pa.Array.from_buffers(pa.large_binary(), 1, [None, *buffers])
            writer.write(pa.record_batch([[name], [array.dtype.str], [array.shape], data], _SCHEMA))
            del array, data
            pa.default_memory_pool().release_unused()  # before the next large array is made


def map_arrays(path: Path) -> dict[str, np.ndarray]:
    table = pa.ipc.open_file(pa.memory_map(str(path))).read_all()
    arrays = {}
    for name, dtype, shape, data in table.to_batches():
        array = np.frombuffer(data.buffers()[2], dtype[0].as_py())
        arrays[name[0].as_py()] = array.reshape(shape[0].as_py())
    return arrays
