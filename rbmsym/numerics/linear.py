"""Many small matrices at once, in any arithmetic. The last axis counts the matrices."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def solve(matrix: Array, right: Array) -> Array:
    """x with matrix·x = right, by elimination. `right` is (n, N) or (n, columns, N).

    The pivots are chosen in a way that the units of neither the rows nor the columns affect.
    """
    n, count = len(matrix), matrix.shape[-1]
    if n < 2:
        return right / matrix[0, 0] if n else right
    if n == 2:
        (a, b), (c, d) = matrix
        return np.array([d * right[0] - b * right[1], a * right[1] - c * right[0]]) / (a * d - b * c)  # type: ignore[no-any-return]
    rows, systems = np.concatenate([matrix, right.reshape(n, -1, count)], axis=1), np.arange(count)
    for k in range(n):
        if k < n - 1:
            best = k + _heaviest(rows[k:, k:n])
            rows[k], rows[best, :, systems] = rows[best, :, systems].T, rows[k].T.copy()
        rows[k] = rows[k] / rows[k, k]
        for other in range(n):
            if other != k:
                rows[other] = rows[other] - rows[other, k] * rows[k]
    return rows[:, n:].reshape(right.shape)


def inverse(matrix: Any) -> Any:
    """Rows of lanes, from rows of lanes."""
    if (n := len(matrix)) < 2:
        return [[1 / entry] for (entry,) in matrix]
    if n == 2:
        (a, b), (c, d) = matrix
        scale = 1 / (a * d - b * c)
        return [[d * scale, -b * scale], [-c * scale, a * scale]]
    entries = np.array(np.broadcast_arrays(*(entry for row in matrix for entry in row)))
    square = entries.reshape(n, n, -1)
    return solve(square, np.broadcast_to(np.eye(n)[..., None], square.shape)).reshape(n, n, *entries.shape[1:])


def _heaviest(block: Array) -> Array:
    """The row whose first entry is largest once rows and columns are balanced (Sinkhorn's scaling)."""
    sizes = np.abs(np.asarray(block, float))
    for axis in (1, 0, 1, 0, 1):
        sizes = sizes / (sizes.sum(axis=axis, keepdims=True) + 1e-300)
    best: Array = np.argmax(sizes[:, 0], axis=0)
    return best


def determinant(matrix: Any) -> Any:
    """By Laplace's expansion, which needs no comparison and so serves balls too."""
    if (size := len(matrix)) < 3:
        return matrix[0][0] * matrix[1][1] - matrix[0][1] * matrix[1][0] if size == 2 else matrix[0][0] if size else 1

    @cache
    def minor(columns: tuple[int, ...]) -> Any:
        row = matrix[size - len(columns)]
        if len(columns) == 1:
            return row[columns[0]]
        terms = [row[column] * minor(columns[:k] + columns[k + 1 :]) for k, column in enumerate(columns)]
        return sum(terms[2::2], terms[0]) - sum(terms[3::2], terms[1])

    return minor(tuple(range(size)))


def is_stable(jacobian: Any, spare: int = 0) -> Any:
    """Whether all eigenvalues have a negative real part, by the test of Routh and Hurwitz.

    `spare` of them may be zero, as one is at a fold.
    """
    n = len(jacobian)
    if n == 2 and not spare:
        return (jacobian[0][0] + jacobian[1][1] < 0) & (determinant(jacobian) > 0)
    sums = [
        sum(determinant([[-jacobian[i][j] for j in chosen] for i in chosen]) for chosen in combinations(range(n), size))
        for size in range(1, n + 1 - spare)
    ]
    upper, lower = [1, *sums[1::2]], sums[::2]
    stable: Any = np.True_
    while lower:
        stable = stable & (lower[0] > 0)
        ratio = upper[0] / lower[0]
        upper, lower = lower, [a - ratio * b for a, b in zip(upper[1:], [*lower[1:], 0], strict=False)]
    return stable


def lowest_eigenvalue(xp: Any, entries: Sequence[Any]) -> Array:
    """The smallest real part among the eigenvalues of the square matrix with these entries, row by row."""
    shape, entries = xp.flat(*entries)
    n, count = round(len(entries) ** 0.5), len(entries[0])
    matrix = xp.stack(entries, count).reshape(n, n, count)
    rough = np.asarray(matrix, float).transpose(2, 0, 1)
    finite = np.isfinite(rough).all(axis=(1, 2))
    values, vectors = np.linalg.eig(np.where(finite[:, None, None], rough, 0))
    chosen = np.arange(count), values.real.argmin(axis=1)
    plunges = np.einsum("pkk->p", rough) == -np.inf  # as at a delta function, and then so does an eigenvalue
    lowest = xp.array(np.select([finite, plunges], [values[chosen].real, -np.inf], np.nan))
    vector = xp.array(vectors.transpose(0, 2, 1)[chosen].real.T)
    # Rayleigh quotient iteration doubles the digits each time, also where the eigenvalue is a multiple one.
    for _ in range((xp.bits // 40).bit_length() if xp.bits > 53 else 0):
        image = solve(matrix - np.eye(n, dtype=int)[..., None] * lowest, vector)
        shift = (vector * vector).sum(axis=0) / (vector * image).sum(axis=0)
        usable = np.isfinite(np.asarray(shift, float)) & (values[chosen].imag == 0)
        lowest, vector = np.where(usable, lowest + shift, lowest), np.where(usable, image * shift, vector)
    result: Array = lowest.reshape(shape)
    return result


def reduced(jacobian: Array, residuals: Array) -> tuple[Array, Array]:
    """The last residual and its slope in the last unknown, once the other equations are solved to first order."""
    right = np.stack([residuals[:-1], jacobian[:-1, -1]], axis=1)
    value, slope = (jacobian[-1, :-1, None] * solve(jacobian[:-1, :-1], right)).sum(axis=0)
    return residuals[-1] - value, jacobian[-1, -1] - slope
