"""A linear SVM and the transductive SVM built on it.

The transductive SVM is the multiple-switch one of Sindhwani and Keerthi (2006): unlabelled rows get
temporary labels, pairs of them are swapped while that lowers the objective, and their weight rises
from almost nothing. Each step's SVM is solved by dual coordinate descent (Hsieh et al. 2008), which
starts from the step before.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from kb.kernels import kernel

SEED_COST = 0.5
# The cost of all unlabelled rows together, as a share of the seeds', at each stage.
UNLABELLED_WEIGHTS = (0.001, 0.01, 0.03, 0.1, 0.3, 1.0)
MAX_SWITCH_ROUNDS = 10
MAX_EPOCHS = 200
TOLERANCE = 0.01


@kernel
def _descend(starts, columns, values, signs, offsets, costs, order, duals, weights, tolerance):  # type: ignore[no-untyped-def]
    """Update duals and weights in place until no row's gradient exceeds the tolerance."""
    bias = len(weights) - 1
    np.random.seed(0)  # Numba keeps one generator per thread, apart from NumPy's
    for _ in range(MAX_EPOCHS):
        np.random.shuffle(order)
        worst = 0.0
        for row in order:
            margin, length = offsets[row] + weights[bias], 1.0
            for at in range(starts[row], starts[row + 1]):
                margin += weights[columns[at]] * values[at]
                length += values[at] * values[at]
            ridge = 0.5 / costs[row]
            gradient = signs[row] * margin - 1.0 + ridge * duals[row]
            if duals[row] == 0.0 and gradient >= 0.0:
                continue
            worst = max(worst, abs(gradient))
            change = max(-gradient / (length + ridge), -duals[row])
            duals[row] += change
            weights[bias] += change * signs[row]
            for at in range(starts[row], starts[row + 1]):
                weights[columns[at]] += change * signs[row] * values[at]
        if worst < tolerance:
            break


@dataclass(frozen=True)
class Svm:
    """A separating plane with the labels (+1 or -1) and costs it was fitted to."""

    weights: np.ndarray  # one per feature, then the bias
    signs: np.ndarray
    costs: np.ndarray
    duals: np.ndarray

    def margins(self, features: sparse.csr_array) -> np.ndarray:
        return features @ self.weights[:-1] + self.weights[-1]

    def objective(self, features: sparse.csr_array) -> float:
        slack = np.maximum(0.0, 1.0 - self.signs * self.margins(features))
        return float(self.weights @ self.weights / 2 + self.costs @ slack**2)


def fit_svm(
    features: sparse.csr_array,
    signs: np.ndarray,
    costs: np.ndarray,
    start: np.ndarray | None = None,
    tolerance: float = TOLERANCE,
    offsets: np.ndarray | None = None,
) -> Svm:
    """Minimise |w|²/2 + sum(cost * hinge²), from the duals `start`. Rows of cost 0 are ignored.

    `offsets` are margins that the rows have already; the plane learns what to add to them.
    """
    offsets = np.zeros(len(signs)) if offsets is None else offsets
    duals = np.zeros(len(signs)) if start is None else start.copy()
    weights = np.append(features.T @ (duals * signs), duals @ signs)
    rows = (features.indptr, features.indices, features.data)
    _descend(*rows, signs, offsets, costs, np.flatnonzero(costs), duals, weights, tolerance)
    return Svm(weights, signs, costs, duals)


def tsvm_steps(
    features: sparse.csr_array, labels: np.ndarray, tolerance: float = TOLERANCE
) -> Iterator[Svm]:
    """Yield the seeds' own SVM, then every refit. `labels` is +1, -1, or 0 for unlabelled."""
    seeds, unlabelled = np.flatnonzero(labels), np.flatnonzero(labels == 0)
    signs = labels.astype(np.float64)
    svm = fit_svm(features, signs, SEED_COST * np.abs(signs), tolerance=tolerance)
    yield svm
    if len(unlabelled) == 0:
        return

    # Swapping in pairs keeps the share of positives where it starts: at the seeds' share.
    positives = round(np.mean(labels[seeds] > 0) * len(unlabelled))
    ranked = unlabelled[np.argsort(-svm.margins(features)[unlabelled], kind="stable")]
    signs = signs.copy()
    signs[ranked[:positives]], signs[ranked[positives:]] = 1.0, -1.0

    for weight in UNLABELLED_WEIGHTS:
        cost = SEED_COST * min(1.0, weight * len(seeds) / len(unlabelled))
        costs = np.where(labels == 0, cost, SEED_COST)
        for _ in range(MAX_SWITCH_ROUNDS):
            svm = fit_svm(features, signs, costs, svm.duals * (signs == svm.signs), tolerance)
            yield svm
            swapped = _rows_to_swap(svm.margins(features), signs, unlabelled)
            if len(swapped) == 0:
                break
            signs = signs.copy()
            signs[swapped] *= -1


def fit_tsvm(features: sparse.csr_array, labels: np.ndarray) -> Svm:
    *_, last = tsvm_steps(features, labels)
    return last


def _rows_to_swap(margins: np.ndarray, signs: np.ndarray, unlabelled: np.ndarray) -> np.ndarray:
    """Pair the lowest positives with the highest negatives, while the positive is the lower."""
    inside = unlabelled[signs[unlabelled] * margins[unlabelled] < 1]
    inside = inside[np.argsort(margins[inside], kind="stable")]
    positives, negatives = inside[signs[inside] > 0], inside[signs[inside] < 0][::-1]
    pairs = min(len(positives), len(negatives))
    crossed = np.count_nonzero(margins[positives[:pairs]] < margins[negatives[:pairs]])
    return np.concatenate([positives[:crossed], negatives[:crossed]])
