"""The name model and its file: a NumPy archive of plain arrays, which holds no code."""

import functools
import hashlib
import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa

from kb.atomic import atomic_path
from kb.errors import TwikifyError, refuse_newer_format
from kb.text import tokens as token
from kb.text.tokens import Tokens
from tagger.names.features import Features
from tagger.names.lexicon import SCALE, WIDTH, Lexicon
from tagger.names.network import Weights, project_words, score_tags, weight_shapes
from tagger.names.tag_chain import Chain, solve_chain

FORMAT_VERSION = 1
SHIPPED_MODEL = Path(__file__).parent.parent / "data" / "names.npz"


@dataclass(frozen=True)
class Model:
    lexicon: Lexicon
    weights: Weights
    checksum: str = ""

    def read(self, tokens: Tokens, features: Features) -> Chain:
        """The chances of each token's tags."""
        return solve_chain(score_tags(self.weights, self._words, features), breaks(tokens))

    @functools.cached_property
    def _words(self) -> np.ndarray:
        return project_words(self.weights, self.lexicon.vectors / np.float32(SCALE))


def breaks(tokens: Tokens) -> np.ndarray:
    """Marks the tokens that no name goes on into: the first of each text and of each line."""
    marked = np.append(tokens.flags & token.OPENS_LINE > 0, True)
    marked[tokens.starts] = True
    return marked


def save_model(model: Model, path: Path) -> None:
    words = "\n".join(model.lexicon.words.to_pylist()).encode()
    weights = {name: array.astype(np.float16) for name, array in model.weights._asdict().items()}
    with atomic_path(path) as temporary, temporary.open("wb") as file:
        np.savez(  # uncompressed, for a quick start
            file,
            twikify_model_format=FORMAT_VERSION,
            words=np.frombuffer(words, np.uint8),
            vectors=model.lexicon.vectors,
            **weights,
        )


def load_model(path: Path | None = None) -> Model:
    """Loads a model's file, or the shipped model."""
    if path is None:
        return _shipped_model()
    if not path.is_file():
        raise NotAModelError(f"There is no model at {path}; make one with `twikify train`.")
    content = path.read_bytes()
    try:
        arrays = np.lib.npyio.NpzFile(io.BytesIO(content), allow_pickle=False)
        refuse_newer_format(path, int(arrays["twikify_model_format"]), FORMAT_VERSION)
        words = pa.array(arrays["words"].tobytes().split(b"\n"), pa.string())
        weights = Weights(*(arrays[name].astype(np.float32) for name in Weights._fields))
        model = Model(
            Lexicon(words, arrays["vectors"]), weights, hashlib.sha256(content).hexdigest()
        )
        _check_shapes(model)
    except (zipfile.BadZipFile, KeyError, ValueError, EOFError):
        raise NotAModelError(
            f"{path} is not a twikify model, or is damaged; make one with `twikify train`."
        ) from None
    return model


class NotAModelError(TwikifyError):
    """The file is something else."""


@functools.cache
def _shipped_model() -> Model:
    return load_model(SHIPPED_MODEL)


def _check_shapes(model: Model) -> None:
    """Kernels do not check their bounds."""
    expected = weight_shapes(model.weights.gate.shape[-1], model.weights.hidden_bias.size)
    fits = model.lexicon.vectors.shape == (len(model.lexicon.words) + 1, WIDTH)
    if not fits or [array.shape for array in model.weights] != expected:
        raise ValueError("arrays of the wrong shape")
