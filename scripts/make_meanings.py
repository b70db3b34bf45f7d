"""Makes tagger/data/meanings.npz: a short vector for each common word, from all-MiniLM-L6-v2.

    pip install huggingface_hub onnxruntime 'tokenizers<1'
    python scripts/make_meanings.py DATA/tweets/million.parquet

The words are the encoder's own and those in many tweets. It takes about two minutes.
"""

import argparse
from pathlib import Path

import numpy as np
import onnxruntime
import pyarrow as pa
import pyarrow.compute as pc
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from kb.text.tokens import HASHTAG, WORD, tokenize
from kb.tweets import read_texts

ENCODER = "Xenova/all-MiniLM-L6-v2"
LEAST_TWEETS = 12
WIDTH = 96
BATCH = 256


def common_words(path: str, more: list[str]) -> tuple[list[str], np.ndarray]:
    """The words, commonest first, and how many tweets have each."""
    parts = []
    for texts in [*read_texts(path), pa.array(more)]:
        tokens = tokenize(texts)
        at = np.flatnonzero(np.isin(tokens.kind, (WORD, HASHTAG)))
        tweets = np.searchsorted(tokens.starts, at, "right")
        words = pc.utf8_lower(tokens.text(at, at + 1))
        table = pa.table({"key": tokens.key[at], "word": words, "tweet": tweets})
        counted = table.group_by(["key", "word"]).aggregate([("tweet", "count_distinct")])
        counted = counted.rename_columns(["key", "word", "count"])
        parts.append(counted.filter(pc.match_substring_regex(counted["word"], r"^[\pL\d]+$")))
    totals = pa.concat_tables(parts).group_by(["key", "word"]).aggregate([("count", "sum")])
    totals = totals.rename_columns(["key", "word", "count"])
    totals = totals.filter((pc.field("count") >= LEAST_TWEETS) | pc.field("word").isin(more))
    totals = totals.sort_by([("count", "descending"), ("word", "ascending")])
    # Of the spellings that share a key, the commonest stands for all.
    totals = totals.take(np.sort(np.unique(totals["key"], return_index=True)[1]))
    return totals["word"].to_pylist(), totals["count"].to_numpy()


def encode(words: list[str], tokenizer: Tokenizer) -> np.ndarray:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    encoder = onnxruntime.InferenceSession(hf_hub_download(ENCODER, "onnx/model.onnx"), options)
    pieces = [each.ids for each in tokenizer.encode_batch(words)]
    lengths, vectors = np.array(list(map(len, pieces))), np.zeros((len(words), 384), np.float32)
    for length in np.unique(lengths):
        alike = np.flatnonzero(lengths == length)
        for rows in np.array_split(alike, -(-len(alike) // BATCH)):
            ids = np.array([pieces[row] for row in rows])
            inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            vectors[rows] = encoder.run(None, inputs)[0].mean(axis=1)
    return vectors


def shorten(vectors: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The main axes, half whitened. Each row has length 127, and a row of zeros is added."""
    vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    weights = np.sqrt(counts + LEAST_TWEETS)
    vectors = vectors - np.average(vectors, axis=0, weights=weights)
    spreads, axes = np.linalg.eigh(np.cov(vectors.T, aweights=weights))
    short = vectors @ (axes[:, ::-1][:, :WIDTH] / spreads[::-1][:WIDTH] ** 0.25)
    short *= 127 / np.linalg.norm(short, axis=1, keepdims=True)
    return np.vstack([np.rint(short), np.zeros(WIDTH)]).astype(np.int8)


def main() -> None:
    from tagger.orgs.words import MEANINGS

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tweets")
    parser.add_argument("--out", type=Path, default=MEANINGS)
    options = parser.parse_args()
    tokenizer = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json"))
    tokenizer.no_padding()
    own = [word for word in tokenizer.get_vocab() if word.isascii() and word.isalpha()]
    words, counts = common_words(options.tweets, own)
    vectors = shorten(encode(words, tokenizer), counts)
    listed = np.frombuffer("\n".join(words).encode(), np.uint8)
    np.savez(options.out, words=listed, vectors=vectors)


if __name__ == "__main__":
    main()
