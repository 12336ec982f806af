"""Small linear systems in MPFR numbers."""

from collections.abc import Callable

import gmpy2
import numpy as np

from rbmsym.landscape.arithmetic import Number

Preference = Callable[[int, int], int | None]  # the rank of (row, column) as a pivot, lowest first; None forbids it


def determinant(matrix: Number) -> Number:
    rows, total = np.array(matrix, object), gmpy2.mpfr(1)
    for k in range(len(rows)):
        if (pivot := k + int(np.argmax(abs(rows[k:, k])))) != k:
            rows[[k, pivot]], total = rows[[pivot, k]], -total
        if (total := total * rows[k, k]) == 0:
            break
        rows[k + 1 :] -= np.outer(rows[k + 1 :, k] / rows[k, k], rows[k])
    return total


def solved(matrix: Number, side: Number, nothing: Number, preference: Preference | None = None) -> Number:
    """An x with matrix·x = side in as many rows as have a pivot. A column without one gets 0.

    Of the rows that `preference` ranks first, the pivot is the entry that is largest within its row. An entry
    that elimination shrinks by the factor `nothing` is zero.
    """
    width = matrix.shape[1]
    rows = {k: {j: entry for j, entry in enumerate(row) if entry} for k, row in enumerate(matrix)}
    sides, pivots = list(side), []
    for j in range(width):
        ranks = {k: preference(k, j) if preference else 0 for k, row in rows.items() if j in row}
        choices = [
            (rank, -abs(rows[k][j]) / max(map(abs, rows[k].values())), k)
            for k, rank in ranks.items()
            if rank is not None
        ]
        if not choices:
            continue
        pivot = rows.pop(chosen := min(choices)[2])
        pivots.append((j, pivot, sides[chosen]))
        for k in ranks.keys() - {chosen}:
            factor = rows[k][j] / pivot[j]
            sides[k] -= factor * sides[chosen]
            for column, entry in pivot.items():
                before = rows[k].pop(column, 0)
                if not abs(after := before - factor * entry) <= nothing * abs(before):
                    rows[k][column] = after
    x = [gmpy2.mpfr(0)] * width
    for j, pivot, value in reversed(pivots):
        x[j] = (value - sum(entry * x[column] for column, entry in pivot.items() if column != j)) / pivot[j]
    return np.array(x, object)
