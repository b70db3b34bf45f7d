"""The index: the knowledge base as flat, memory-mapped arrays. It is a cache, remade at need."""

from kb.index.cache import Index, open_index, write_index

__all__ = ["Index", "open_index", "write_index"]
