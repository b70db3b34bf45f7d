"""A transformer that labels tweets for the shipped model to learn from. It is not shipped.

It is cut down to train on a CPU: RoBERTa's lower layers, of which the lowest stay frozen.
Needs torch and transformers.
"""

from collections.abc import Iterator

import numpy as np
import torch
from torch.ao import quantization
from transformers import AutoModel, AutoTokenizer

from kb.text import tokens as token
from kb.text.tokens import Tokens
from tagger.names.tag_chain import OUTSIDE
from tagger.training.examples import Examples

PRETRAINED = "FacebookAI/roberta-base"
LAYERS, FROZEN_LAYERS = 9, 3
TEXTS_PER_STEP = 16
RATE, HEAD_RATE = 1e-4, 1e-3
LOWER_CASED = 0.05
MOST_PIECES = 256


class Teacher(torch.nn.Module):
    """Labelled sets differ in their conventions, so each adds a head of its own to a shared one."""

    def __init__(self, sets: int) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(PRETRAINED)
        self.encoder = AutoModel.from_pretrained(
            PRETRAINED, num_hidden_layers=LAYERS, add_pooling_layer=False
        )
        for frozen in (self.encoder.embeddings, self.encoder.encoder.layer[:FROZEN_LAYERS]):
            frozen.requires_grad_(False)
        self.heads = torch.nn.Linear(self.encoder.config.hidden_size, (sets + 1) * (OUTSIDE + 1))
        torch.nn.init.zeros_(self.heads.weight)
        self.heads.bias.data[OUTSIDE] = 5

    def forward(self, texts: list[list[list[int]]]) -> torch.Tensor:
        """Takes each word's pieces. Returns log-chances by word, set and tag."""
        pieces = [[0, *(piece for word in text for piece in word)][:MOST_PIECES] for text in texts]
        rows = [torch.tensor([*each, 2]) for each in pieces]
        ids = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=1)
        states = self.encoder(ids, attention_mask=ids != 1).last_hidden_state
        firsts = [np.cumsum([1, *map(len, text)])[:-1].clip(max=MOST_PIECES) for text in texts]
        words = torch.cat([state[first] for state, first in zip(states, firsts, strict=True)])
        scores = self.heads(words).reshape(len(words), -1, OUTSIDE + 1)
        return (scores[:, :1] + scores[:, 1:]).log_softmax(-1)

    def fit(self, examples: Examples, set_of_text: np.ndarray, texts: np.ndarray) -> None:
        """One pass over `texts`, in which a text may stand more than once."""
        random, tokens = np.random.default_rng(0), examples.tokens
        cased, lowered = self._pieces(tokens), self._pieces(tokens, lower=True)
        batches = list(_batches(cased, random.permutation(texts), TEXTS_PER_STEP, sorted_by=512))
        trained = [weights for weights in self.encoder.parameters() if weights.requires_grad]
        groups = [{"params": trained}, {"params": self.heads.parameters()}]
        optimizer = torch.optim.AdamW(groups, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimizer,
            [RATE, HEAD_RATE],
            len(batches),
            pct_start=0.06,
            anneal_strategy="linear",
            cycle_momentum=False,
        )
        self.train()
        for step, number in enumerate(random.permutation(len(batches))):
            batch = batches[number]
            rows = _token_rows(tokens, batch)
            found = self([(lowered if random.random() < LOWER_CASED else cased)[i] for i in batch])
            own_set = set_of_text[batch].repeat(np.diff(tokens.starts)[batch])
            ruled_out = torch.from_numpy(~examples.allowed[rows])
            found = found[np.arange(len(rows)), own_set].masked_fill(ruled_out, -1e4)
            loss = -found.logsumexp(-1)[tokens.kind[rows] < token.HANDLE].sum() / TEXTS_PER_STEP
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.parameters(), 5.0)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
            if step % 50 == 0:
                print(f"teacher: step {step} of {len(batches)}, loss {loss.item():.2f}", flush=True)

    def quantized(self) -> "Teacher":
        """With 8-bit weights, which label about twice as fast."""
        layers = self.encoder.encoder
        linear = {torch.nn.Linear: quantization.per_channel_dynamic_qconfig}
        quantization.quantize_dynamic(layers, linear, inplace=True)
        return self

    @torch.inference_mode()
    def label(self, tokens: Tokens) -> np.ndarray:
        """Log-chances by token, set and tag."""
        self.eval()
        pieces = self._pieces(tokens)
        sets = self.heads.out_features // (OUTSIDE + 1) - 1
        found = np.zeros((len(tokens.key), sets, OUTSIDE + 1), np.float16)
        texts = np.flatnonzero(np.diff(tokens.starts))
        for batch in _batches(pieces, texts, 32, sorted_by=len(texts)):
            found[_token_rows(tokens, batch)] = self([pieces[text] for text in batch]).numpy()
        return found

    def _pieces(self, tokens: Tokens, lower: bool = False) -> list[list[list[int]]]:
        """By text and word. Handles, addresses and symbols cost one piece each."""
        every = np.arange(len(tokens.key))
        words = np.array(tokens.text(every, every + 1).to_pylist(), object)
        for kind, stand_in in ((token.HANDLE, "@"), (token.URL, "http"), (token.CASHTAG, "$")):
            words[tokens.kind == kind] = stand_in
        words[words == "&amp;"] = "&"
        before = np.choose(tokens.kind.clip(1, 4) - 1, [" ", " #", "", " "]).astype(object)
        spelled = [word.lower() if lower else word for word in before + words]
        ids = self.tokenizer(spelled, add_special_tokens=False)["input_ids"]
        ids = [
            each[: 8 if kind <= token.HASHTAG else 1]
            for each, kind in zip(ids, tokens.kind, strict=True)
        ]
        return [
            ids[first:end] for first, end in zip(tokens.starts[:-1], tokens.starts[1:], strict=True)
        ]


def _batches(pieces: list, texts: np.ndarray, size: int, sorted_by: int) -> Iterator[np.ndarray]:
    """Texts of like length go together, to save on padding."""
    for start in range(0, len(texts), sorted_by):
        part = sorted(texts[start : start + sorted_by], key=lambda i: sum(map(len, pieces[i])))
        yield from (np.array(part[at : at + size]) for at in range(0, len(part), size))


def _token_rows(tokens: Tokens, texts: np.ndarray) -> np.ndarray:
    return np.concatenate([np.arange(*tokens.starts[text : text + 2]) for text in texts])
