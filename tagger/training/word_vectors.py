"""Learns the lexicon from unlabelled tweets: truncated SVDs of positive mutual information."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import linalg, sparse

from kb.text import tokens as token
from kb.text.arrays import group_numbers
from kb.text.tokens import Tokens
from kb.text.usage import ORDINARY, writing_styles
from tagger.names.lexicon import HABITS, NEIGHBOURS, SCALE, TOPIC, WIDTH, Lexicon

LEAST_TWEETS = 6  # rarer words could point to the people who wrote them
_NEIGHBOUR_WORDS = 6_000
_TOPIC_WORDS = slice(100, 15_000)


def learn_lexicon(tweets: pa.ChunkedArray, more_texts: pa.ChunkedArray) -> Lexicon:
    """The tweets choose the words. `more_texts` only add to what is known of them."""
    tokens = token.tokenize(pa.chunked_array(tweets.chunks + more_texts.chunks))
    text = group_numbers(tokens.starts)
    in_tweet = text < len(tweets)
    words, word = _vocabulary(tokens, text, in_tweet)
    vectors = np.zeros((len(words) + 1, WIDTH), np.float32)
    vectors[:-1, NEIGHBOURS] = _reduce(_neighbour_counts(tokens, text, word), NEIGHBOURS)
    vectors[:-1, TOPIC] = _reduce(_topic_counts(text, word), TOPIC)
    vectors[:-1, HABITS] = _habits(tokens, np.where(in_tweet, word, -1))
    return Lexicon(words, np.clip(np.rint(vectors * SCALE), -127, 127).astype(np.int8))


def _counts(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> sparse.csr_array:
    ones = np.ones(len(rows), np.float32)
    return sparse.csr_array((ones, (rows.astype(np.int32), columns.astype(np.int32))), shape)


def _vocabulary(
    tokens: Tokens, text: np.ndarray, in_tweet: np.ndarray
) -> tuple[pa.Array, np.ndarray]:
    """The words, commonest first, and each token's position among them or -1."""
    number = pc.dictionary_encode(pa.array(tokens.key)).indices.to_numpy()
    counted = np.flatnonzero(in_tweet & (tokens.kind < token.HANDLE))
    uses = _counts(number[counted], text[counted], (number.max() + 1, text[-1] + 1))
    tweet_counts = np.diff(uses.indptr)
    chosen = np.argsort(-tweet_counts, kind="stable")[: np.sum(tweet_counts >= LEAST_TWEETS)]
    example = np.zeros(len(tweet_counts), np.int64)
    example[number[counted]] = counted
    spellings = pc.utf8_lower(tokens.text(example[chosen], example[chosen] + 1))
    words = pc.replace_substring(spellings, "_", "")  # a hashtag's would split the word

    again = token.tokenize(words)  # a word must give back its own key, as one token
    is_sound = np.diff(again.starts) == 1
    is_sound[is_sound] = (
        again.key[again.starts[:-1][is_sound]] == tokens.key[example[chosen[is_sound]]]
    )
    position = np.full(len(tweet_counts), -1, np.int32)
    position[chosen[is_sound]] = np.arange(is_sound.sum())
    return words.filter(is_sound), np.where(tokens.kind < token.HANDLE, position[number], -1)


def _neighbour_counts(tokens: Tokens, text: np.ndarray, word: np.ndarray) -> sparse.csr_array:
    """What stands one and two places before and after each word. Rare words count by shape."""
    shape = _NEIGHBOUR_WORDS + tokens.kind.astype(np.int32) * 6 + tokens.case
    context = np.where((word >= 0) & (word < _NEIGHBOUR_WORDS), word, shape)
    edge = context.max() + 1
    known = np.flatnonzero(word >= 0)
    blocks = []
    for offset in (-2, -1, 1, 2):
        other = (known + offset) % len(word)
        found = np.where(text[other] == text[known], context[other], edge)
        blocks.append(_counts(word[known], found, (word.max() + 1, edge + 1)) / abs(offset))
    return sparse.hstack(blocks, format="csr")


def _topic_counts(text: np.ndarray, word: np.ndarray) -> sparse.csr_array:
    known = word >= 0
    uses = _counts(word[known], text[known], (word.max() + 1, text[-1] + 1)).sign()
    return uses @ uses[_TOPIC_WORDS].T


def _reduce(counts: sparse.csr_array, columns: slice) -> np.ndarray:
    """Rows with entries of about unit size, by a randomised SVD of the mutual information."""
    width = columns.stop - columns.start
    context = counts.sum(axis=0) ** 0.75 + 1e-9
    information = counts.tocsr()
    row_totals = counts.sum(axis=1)[group_numbers(information.indptr)]
    ratio = information.data / row_totals / (context / context.sum())[information.indices]
    information.data = np.maximum(np.log(ratio), 0).astype(np.float32)
    information.eliminate_zeros()
    # Rare words are the ones that need vectors, so they weigh as much as common ones.
    lengths = np.sqrt(information.power(2).sum(axis=1)) + 1e-9
    information = sparse.diags_array(1 / lengths, dtype=np.float32) @ information

    basis = np.random.default_rng(0).standard_normal((counts.shape[1], 2 * width), np.float32)
    for _ in range(5):
        basis = linalg.qr(information.T @ (information @ basis), mode="economic")[0]
    left, singular, _ = linalg.svd(information @ basis, full_matrices=False)
    vectors = (left * singular**0.5)[:, 1 : width + 1]  # the first is little but frequency
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9) * np.sqrt(width)


def _habits(tokens: Tokens, word: np.ndarray) -> np.ndarray:
    """Each word's frequency, and smoothed log-odds of the ways it is written."""
    known, size = word >= 0, word.max() + 1

    def log_odds(among: np.ndarray, event: np.ndarray) -> np.ndarray:
        yes, no = (
            np.bincount(word[known & among & side], minlength=size) for side in (event, ~event)
        )
        return np.log((yes + 0.5) / (no + 0.5)) / 2

    capital = (tokens.case > token.LOWER) & (tokens.kind == token.WORD)
    telling = (writing_styles(tokens) == ORDINARY) & (tokens.kind == token.WORD)
    telling &= tokens.flags & token.OPENS_SENTENCE == 0
    capital_inside = capital & (tokens.flags & token.OPENS_SENTENCE == 0)
    return np.column_stack(
        [
            np.log(np.bincount(word[known], minlength=size)) / 2 - 2,
            np.ones(size),
            log_odds(telling, capital),
            log_odds(tokens.kind == token.WORD, capital),
            log_odds(telling & capital, tokens.case == token.UPPER),
            log_odds(capital, np.roll(capital_inside, -1)),
            log_odds(capital_inside, np.roll(capital, 1)),
            log_odds(known, tokens.kind == token.HASHTAG),
        ]
    )
