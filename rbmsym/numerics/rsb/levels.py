"""The arithmetic behind `xp` in the equations of a broken model. Its public methods are part of format 1.

An overlap is an array over the levels 0 … k, and x one over 1 … k, so the same equations serve every k. Both have the
axes (level, 1, point), of which the second is for the components of a site's quenched field.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.numerics.rsb.duals import Dual, DualArithmetic, joined
from rbmsym.numerics.rsb.recursion import Moments, Unit, moments

Component = tuple[Any, Any, Any]  # of the quenched field: its weight, mean and variance


class Site(NamedTuple):
    """What the equations need of a site, averaged over the components of its quenched field.

    `means` and `curvatures` are E f_0' and E f_0'' in each component. `overlap` is E m_i², `drive` ∂F/∂x_i and
    `response` E f_i''². The size of a drive's part that does not cancel is `scale`. `room` must stay positive.
    """

    free: Any
    means: Any
    curvatures: Any
    overlap: Dual
    susceptibility: Dual
    drive: Dual
    response: Array
    scale: Dual
    room: Any


class LevelArithmetic(DualArithmetic):
    """Unless it is `thorough`, a site moves only by the slope of its mean in its centre, as at a symmetric point."""

    def __init__(self, plain: Arithmetic, count: int, directions: int, thorough: bool) -> None:
        super().__init__(plain, count, directions)
        self.thorough = thorough

    def top(self, levels: Dual) -> Dual:
        return levels[-1, 0]

    def level(self, number: int, levels: Dual) -> Dual:
        """A solution with fewer steps repeats its last level."""
        return levels[min(number, len(levels) - 1), 0]

    def rise(self, levels: Dual) -> Dual:
        return levels[1:] - levels[:-1]

    def middle(self, levels: Dual) -> Dual:
        return (levels[1:] + levels[:-1]) / 2

    def stairs(self, x: Dual, levels: Dual) -> Dual:
        """Σ x_i (f_i - f_{i-1})."""
        return (x * self.rise(levels)).sum()[0]

    def site(
        self, unit: Callable[..., Any], arguments: Sequence[Any], field: Sequence[Component], coupling: Dual, x: Dual
    ) -> Site:
        """For any unit, whose cumulants are `unit(xp, A, h, *parameters)` at `arguments` = (A, *parameters)."""
        (weights, centres, spreads), coupling = self._components(field), self._at_all_levels(coupling, x)
        steps, own = self.rise(coupling), [self.dual(argument) for argument in arguments]
        kernel = Unit(False, unit, [argument.value for argument in own])
        found = self._recursion(kernel, centres, spreads + coupling[0], steps, x, own[0])
        return self._averaged(weights, found, steps)

    def simple_site(
        self, frozen: bool, form: Sequence[Any], field: Sequence[Component], coupling: Dual, x: Dual
    ) -> Site:
        """For f_k = γ h²/2 + log cosh(c h), or + c|h| if it is `frozen`. The `form` is (γ, c).

        The Gaussian part passes through the levels in closed form. With B_i = 1 - γ Σ_{j>i} x_j v_j,
        f_i(h) = γ h²/(2 B_i) + g_i(c h/B_i) + const, where g has the variances c² v_i/(B_i B_{i-1}).
        """
        (weights, centres, spreads), coupling = self._components(field), self._at_all_levels(coupling, x)
        steps = self.rise(coupling)
        spreads, gamma, c = spreads + coupling[0], *map(self.dual, form)
        if not (gamma.value != 0).any() and (c.value == 1).all() and not (c.slope != 0).any():
            return self._averaged(weights, self._recursion(Unit(frozen), centres, spreads, steps, x), steps)
        rooms = 1 - gamma * self._below(x * steps)
        inverse = 1 / rooms
        a, v, w = centres * inverse[0], spreads * inverse[0] ** 2, steps * inverse[1:] * inverse[:-1]
        present, b, pull = np.asarray(c.value != 0, bool), c * inverse, gamma * inverse
        scale = c + self.plain.array(1.0 * ~present)
        inner = self._recursion(Unit(frozen), scale * a, scale**2 * v, scale**2 * w, x, wanted=present)
        growth, excess = self.rise(inner.overlap), gamma * x * steps * inverse[:-1]  # B_i/B_{i-1} - 1
        bends = c * (inner.susceptibility + self._below(x * growth))
        first = (
            gamma**2 * (a * a + v) + 2 * gamma * b[0] * (a * inner.means + v * bends[0]) + b[0] ** 2 * inner.overlap[0]
        )
        rises = gamma * w * (gamma + (gamma * w * x * c + 2 * b[1:]) * bends[:-1]) + b[1:] ** 2 * growth
        overlap, logarithms = joined([first[None], rises]).cumsum(), self.log1p(excess)
        drive = inner.drive + (steps * overlap[:-1] - c * c * w * inner.overlap[:-1]) / 2
        drive += ((excess - logarithms) / x + excess * c * w * bends[:-1]) / (2 * x)
        free = inner.free + (pull[0] * (centres * centres + spreads) + (logarithms / x).sum()).value / 2
        response = (pull * (pull + 2 * b * inverse * bends)).value + b.value**4 * inner.response
        means, curvatures = gamma * a + b[0] * inner.means, pull[0] + b[0] * inverse[0] * bends[0]
        susceptibility = gamma + c * c * inner.susceptibility
        whole = Site(free, means, curvatures, overlap, susceptibility, drive, response, steps, rooms[0][0])
        return self._averaged(weights, whole, steps)

    def _below(self, terms: Dual) -> Dual:
        """Σ_{j>i} terms_j for i = 0 … k."""
        return joined([terms[::-1].cumsum()[::-1], terms[:1] * 0])

    def _at_all_levels(self, value: Any, x: Dual) -> Dual:
        is_whole = isinstance(value, Dual) and value.value.ndim == 3
        return value if is_whole else joined([x, x[:1]]) * 0 + value  # type: ignore[no-any-return]

    def _components(self, field: Sequence[Component]) -> tuple[Array, Dual, Dual]:
        """With the axes (component, point). Levels then go in front: (level, component, point)."""
        weights, centres, spreads = zip(*field, strict=True)
        stacked = (joined([self.dual(entry)[None] for entry in part]) for part in (centres, spreads))
        return self.plain.stack(weights, self.count), next(stacked), next(stacked)

    def _averaged(self, weights: Array, site: Site, steps: Dual) -> Site:
        def mean(part: Dual) -> Dual:
            axis = part.value.ndim - 2
            terms = part * weights
            return Dual(terms.value.sum(axis, keepdims=bool(axis)), terms.full_slope.sum(axis, keepdims=bool(axis)))

        overlap = mean(site.overlap)
        return site._replace(
            free=(weights * site.free).sum(axis=0),
            overlap=overlap,
            susceptibility=mean(site.susceptibility),
            drive=mean(site.drive),
            response=np.where(weights == 0, weights, weights * site.response).sum(axis=1, keepdims=True),
            scale=abs(steps * self.rise(overlap)),
        )

    def _recursion(
        self, unit: Unit, centres: Dual, spreads: Dual, steps: Dual, x: Dual, quadratic: Any = 0, wanted: Any = True
    ) -> Site:
        """Components that are equal, or mirror images under an even f, are done once."""
        xp, k, shape = self.plain, len(x), centres.value.shape
        sign = np.ones(shape, int) if unit.cumulants else np.sign(np.nan_to_num(floats(centres.value))).astype(int)
        turn = sign + (sign == 0)
        parts = [(centres * turn)[None], spreads[None], steps, x, self.dual(quadratic)[None, None]]
        inputs = joined([Dual(np.broadcast_to(p.value, (len(p), *shape)), p.slope) for p in parts])
        equal = np.asarray(inputs.value[:2, :, None] == inputs.value[:2, None], bool).all(axis=0)
        twins = (equal | np.eye(shape[0], dtype=bool)[..., None]).argmax(axis=0)
        own = (twins == np.arange(shape[0])[:, None]) & wanted
        values, places = inputs.value[:, own], np.cumsum(own).reshape(shape)[twins, np.arange(shape[1])] * wanted
        sizes = [(), (), (), (k + 1,), (k,), (k + 1,), (2 * k + 3, 2 * k + 3)]
        found = Moments(*(xp.array(np.zeros((*size, 1))) for size in sizes))  # for the points that are not wanted
        if own.any():
            unit = unit.of(np.nonzero(own)[1])
            new = moments(xp, unit, values[0], values[1 : k + 2], values[k + 2 : -1], self.thorough)
            found = Moments(*(np.concatenate(pair, axis=-1) for pair in zip(found, new, strict=True)))
        found = Moments(*(part[..., places] for part in found))
        slopes = np.matmul(found.slopes.transpose(2, 3, 0, 1), inputs.slope.transpose(1, 2, 0, 3)).transpose(2, 0, 1, 3)
        rows = Dual(
            np.concatenate([[found.mean * abs(sign), found.susceptibility], found.overlaps, found.drives]), slopes
        )
        overlap = rows[2 : k + 3]
        curvatures = rows[1] + (x * self.rise(overlap)).sum()
        return Site(found.free, rows[0] * turn, curvatures, overlap, rows[1], rows[k + 3 :], found.responses, steps, 1)
