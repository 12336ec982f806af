"""Newton's method for a broken solution, safeguarded to end on a root of the right kind or show there is none.

The free energy is a minimum in the overlaps, then in the block sizes, and a maximum in the amplitude that leads the
branch. So the unknowns are eliminated in blocks, in that order. A block whose reduced Jacobian is unstable is shifted,
which sends its step downhill, and an outer block moves only once the inner ones are near their root. The lead then
sees a function of one variable, its *gain* (residual/lead), whose root or crest is kept in a bracket.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.numerics.columns import Columns
from rbmsym.numerics.newton import Equations, Linearised

ROOT, NONE, FAINT, LOST = range(4)  # a gap is FAINT if it is too narrow for the arithmetic

_LOSS, _GROWTH = 0.75, 2.0  # of itself, the most that a positive quantity may lose or gain in a step
_SETTLING = 0.3  # an outer block moves once the inner steps are below this
_RADIUS = 0.02
_ANCHORED = 0.1
_CLOSING = 1e-2
_FADED = 1e-5  # of the gap above it: a lowest level that may be zero
_CALM = 0.02  # inner steps below this leave an error in the gain of the order of their square
_NOISY = 1e-2  # steps below this that have stopped shrinking are rounding noise
_PATIENCE = 3  # such steps, or ones that left the domain, in a row
_RESOLVED = 30  # a block size has an error of eps/gap², so a gap must exceed √eps by this factor
_POLE = 1e-3  # the share of its distance at which an ascent has reached a pole


class Layout(NamedTuple):
    """The places of the unknowns: the lowest level of each overlap, its gaps, and the block sizes.

    Each of the `bases` is followed by a gap. The sizes are at most 1 if they are `bounded`. With `lead`, the last
    unknown is one. A lead that `saturates` has the equation t = F(t) with a bounded F.
    """

    bases: tuple[int, ...]
    gaps: tuple[int, ...]
    sizes: tuple[int, ...]
    bounded: bool
    lead: bool
    saturates: bool = False


@dataclass
class Descent(Columns):
    """Where each problem ended. `slope` is that of the lead's reduced residual, and `ridge` how narrowly it misses."""

    status: Array
    u: Array
    jacobian: Array
    slope: Array
    ridge: Array


@dataclass
class _Bracket(Columns):
    """Of the lead's size. The gain is known to be positive at `low` if `certain`, and else to rise there."""

    low: Array
    high: Array
    certain: Array
    place: Array  # the last trusted reading
    gain: Array
    radius: Array  # the longest relative step while the gain is negative, so that no narrow crest is passed
    retreats: Array  # after one, the radius holds for any gain


@dataclass
class _Anchor(Columns):
    """The last iterate whose inner blocks were stable and nearly solved, and the `length` of the way from there."""

    u: Array
    sense: Array  # the sign of the determinant of the scalars, or 0 if there is no anchor
    length: Array
    age: Array


@dataclass
class _Walkers(Columns):
    row: Array
    u: Array
    last: Array  # the last point inside the domain
    size: Array  # of the step before
    stalls: Array
    misses: Array
    room: Array  # the guards at the start
    bracket: _Bracket
    anchor: _Anchor


def descend(
    xp: Arithmetic,
    equations: Equations,
    layout: Layout,
    start: Array,
    tolerance: float,
    ceiling: Array | None = None,
    iterations: int = 60,
) -> Descent:
    """Until a step is below `tolerance`. With a `ceiling`, the lead climbs from its start in search of any root."""
    (n, count), zero = start.shape, np.zeros(start.shape[1])
    result = Descent(np.full(count, LOST), start.copy(), np.zeros((n, n, count)), zero + np.nan, zero + np.nan)
    bracket = _Bracket(zero.copy(), zero + np.inf, zero > 0, zero.copy(), zero + np.nan, zero + _RADIUS, zero.copy())
    anchor = _Anchor(start.copy(), zero.copy(), zero.copy(), zero.copy())
    now = _Walkers(
        np.arange(count), start.copy(), start.copy(), zero + np.inf, zero.copy(), zero.copy(), zero, bracket, anchor
    )
    for iteration in range(iterations):
        if not len(now):
            break
        here = equations(now.u, now.row)
        here = Linearised._make([*map(floats, here[:4]), *here[4:]])
        now.room = now.room if iteration else here.guards
        u, valid = floats(now.u), here.valid
        steps = _Steps(here, u, layout)
        status = np.full(len(now), -1)
        calm, astray = steps.stable & (steps.roughness < _ANCHORED), _astray(steps, now, layout)
        if layout.lead:
            steps.stable = steps.stable & ~astray
            status, ridge = _lead(steps, now, layout, None if ceiling is None else ceiling[now.row], tolerance)
            result.ridge[now.row], result.slope[now.row] = ridge, steps.slope
        change, size = steps.total()
        now.stalls = np.where((size < _NOISY) & (size > 0.7 * now.size), now.stalls + 1, now.stalls * (size < _NOISY))
        status[steps.stable & ((size < tolerance) | (now.stalls >= _PATIENCE))] = ROOT
        new, kicked = _moved(now.u, change, here, layout)
        status[kicked] = -1
        if layout.gaps:
            top = abs(u[list(layout.bases)]).max(axis=0, initial=0) if layout.bases else 1
            status[abs(u[list(layout.gaps)]).min(axis=0) < _RESOLVED * xp.eps**0.5 * top] = FAINT
        valid = valid & np.isfinite(size)
        now.misses = np.where(valid, 0, now.misses + 1)
        status = np.where(valid, status, np.where((now.misses > 2 * _PATIENCE) | (iteration == 0), LOST, -1))
        if layout.lead:
            new = _retreated(now, new, steps, calm & valid & ~astray, astray)
            status[astray], valid, size = -1, valid | astray, np.where(astray, np.inf, size)
        rows, done = now.row[valid], status >= 0
        result.u[:, rows], result.jacobian[..., rows] = (
            np.where(status == ROOT, new, now.u)[:, valid],
            here.jacobian[..., valid],
        )
        result.status[now.row[done]] = status[done]
        now.u, now.last = np.where(valid, new, (now.u + now.last) / 2), np.where(valid, now.u, now.last)
        now.size = np.where(valid, size, np.inf)
        now = now[~done]
    return result


def _astray(steps: "_Steps", now: _Walkers, layout: Layout) -> Array:
    """Where a step of the lead has left the stable solution of the inner blocks: past a fold, or as a gap closes."""
    anchor, gaps = now.anchor, list(layout.gaps)
    closing = (floats(now.u[gaps] / anchor.u[gaps]) < _CLOSING).any(axis=0) & (anchor.age > 2)
    failing = ~steps.here.valid | ~steps.stable | (steps.sense != anchor.sense) | closing | (anchor.age > 4 * _PATIENCE)
    result: Array = failing & (anchor.sense != 0) & (floats(now.u[-1]) != floats(anchor.u[-1]))
    return result


def _retreated(now: _Walkers, new: Array, steps: "_Steps", calm: Array, astray: Array) -> Array:
    """Back to the anchor, with shorter steps. If even a short one has gone astray, the curve ends there."""
    anchor, bracket = now.anchor, now.bracket
    t, before = abs(floats(now.u[-1])), abs(floats(anchor.u[-1]))
    wall = astray & (anchor.length < _ANCHORED)
    bracket.low = np.where(wall & (t < before) & ~bracket.certain, t, bracket.low)
    bracket.high = np.where(wall & (t > before), t, bracket.high)
    bracket.radius = np.where(astray, np.minimum(abs(t / before - 1), 0.5**bracket.retreats) / 3, bracket.radius)
    anchor.u, anchor.sense = np.where(calm, now.u, anchor.u), np.where(calm, steps.sense, anchor.sense)
    anchor.length = np.where(calm, 0, anchor.length) + steps.lead_length
    anchor.age = np.where(calm, 0, anchor.age + 1)
    bracket.retreats += astray
    return np.where(astray, anchor.u, new)


class _Steps:
    """Block elimination in relative units. `directions` has each block's step, with the response of the inner ones."""

    def __init__(self, here: Linearised, u: Array, layout: Layout) -> None:
        (n, count), bases, self.here = u.shape, list(layout.bases), here
        self.units, positive = np.maximum(abs(u), 1e-8), [*layout.gaps, *layout.sizes, *[n - 1] * layout.lead]
        self.units[positive] = abs(u[positive])
        self.units[bases] = np.maximum(abs(u[bases]), abs(u[[base + 1 for base in bases]]))
        matrix = np.concatenate([here.jacobian * self.units, here.residuals[:, None]], axis=1)
        for base in bases:  # with the gaps held, the equation of the top level is stable, and the lowest need not be
            for gap in range(base + 1, base + 1 + len(layout.gaps) // len(bases)):
                weight = u[gap] * (u[base] != 0)  # the row of a gap is divided by it
                matrix[base] += weight * matrix[gap]
                matrix[base, gap] += abs(weight) * here.residuals[gap]
        matrix[bases] /= self.units[bases, None]
        if layout.lead:
            self.units[-1], matrix[:, n - 1] = u[-1], matrix[:, n - 1] * np.sign(u[-1])
            matrix[-1] /= u[-1]
            matrix[-1, n - 1] -= matrix[-1, n]
        sound = np.isfinite(matrix).all(axis=(0, 1))
        matrix = np.where(sound, matrix, -np.eye(n, n + 1)[..., None]).transpose(2, 0, 1)
        gaps, sizes = list(layout.gaps), list(layout.sizes)
        inner = [k for k in range(n - layout.lead) if k not in (*bases, *gaps, *sizes)]
        self.stable, self.directions, self.roughness = sound, list[Array](), np.where(sound, 0, np.nan)
        response = np.tile(np.eye(n), (count, 1, 1))  # of all unknowns to each one, with the inner blocks solved
        self.free, self.sense, self.lead_length = np.ones(count, bool), np.ones(count), np.zeros(count)
        for block in (block for block in (inner, bases, gaps, sizes) if block):
            reduced = matrix[:, block][:, :, block]
            if block is inner:
                self.sense = np.linalg.slogdet(reduced)[0]
            else:
                growth = np.linalg.eigvals(np.nan_to_num(reduced)).real.max(axis=1)
                reduced = reduced - 2 * np.maximum(growth, 0)[:, None, None] * np.eye(len(block))
                self.stable = self.stable & (growth < 0)
            solved = _solve(reduced, matrix[:, block])
            direction = -(response[:, :, block] @ solved[..., -1:])[..., 0].T
            self.add(direction, patient=block is not gaps)
            self.roughness = np.maximum(self.roughness, self.length(direction))
            solved[:, :, block] = 0
            response = response - response[:, :, block] @ solved[..., :-1]
            matrix = matrix - matrix[:, :, block] @ solved
        self.gain, self.slope, self.along = matrix[:, -1, -1], matrix[:, -1, -2], response[:, :, -1].T

    def add(self, direction: Array, patient: bool = True) -> None:
        """Cut to a safe length. It waits if an inner step was cut, and if it is `patient` also while these are long."""
        self.free &= (self.roughness < _SETTLING) | (not patient)
        share = self._share(direction)
        self.directions.append(np.where(self.free, direction * share, 0))
        self.free &= share == 1

    def total(self) -> tuple[Array, Array]:
        """The step in the unknowns, and its relative size."""
        step = np.sum(self.directions, axis=0)
        size = np.where(self.free, np.maximum(abs(step).max(axis=0), self.roughness), 1 + 0 * self.roughness)
        return step * self._share(step) * self.units, size

    def _changes(self, direction: Array) -> Array:
        """Of what must stay positive, relative to itself."""
        strict = self.here.strict
        return np.asarray(
            (self.here.gradients[strict] * (direction * self.units)).sum(axis=1) / self.here.guards[strict]
        )

    def length(self, direction: Array) -> Array:
        return np.asarray(abs(np.vstack([direction, self._changes(direction)])).max(axis=0))

    def _share(self, direction: Array) -> Array:
        changes = self._changes(direction)
        return np.asarray(1 / np.maximum(changes / _GROWTH, -changes / _LOSS).max(axis=0, initial=1))


def _solve(matrices: Array, sides: Array) -> Array:
    try:
        return np.linalg.solve(matrices, sides)
    except np.linalg.LinAlgError:
        singular = ~(abs(np.linalg.slogdet(matrices)[0]) == 1)[:, None, None]
        return np.linalg.solve(np.where(singular, -np.eye(matrices.shape[1]), matrices), sides)


def _lead(steps: _Steps, now: _Walkers, layout: Layout, ceiling: Array | None, noise: float) -> tuple[Array, Array]:
    """Narrow the bracket and add the lead's step. Gives where there is certainly no root, and the ridge."""
    bracket, t, gain, slope = now.bracket, abs(floats(now.u[-1])), steps.gain, steps.slope
    rough = steps.roughness
    trusted = steps.here.valid & steps.stable & (rough < _CALM) & (abs(gain) > 20 * rough**2)
    above, rising = trusted & (gain > 0), trusted & (gain < 0) & (slope >= 0) & ~bracket.certain
    flat = abs(gain + 1) < 1e-9  # the lead acts on nothing; but a high power of it may, once it has climbed
    rising &= ~flat | (ceiling is None)
    falling = trusted & (gain < 0) & ~rising
    seeking = np.zeros(len(t), bool)
    if ceiling is not None:  # past the first fall of the gain there may still be a crest
        passed = falling & (bracket.low == 0) & (gain > bracket.gain + 1e-9)
        bracket.low = np.where(passed, bracket.place, bracket.low)
        seeking = bracket.low == 0
    bracket.high = np.where(falling & ~seeking, t, np.where(above & (t >= bracket.high), np.inf, bracket.high))
    bracket.low, bracket.certain = np.where(above | rising, t, bracket.low), bracket.certain | above
    bracket.place, bracket.gain = np.where(trusted, t, bracket.place), np.where(trusted, gain, bracket.gain)
    low, high = bracket.low / t - 1, bracket.high / t - 1
    step = np.where(slope < 0, -gain / slope, np.where((gain < 0) & bracket.certain, -np.inf, np.inf))
    step = np.where(seeking & (gain < 0), np.inf, step)
    slack = np.where(bracket.certain & (abs(step) < noise), np.inf, 0)
    step = np.where(step > high + slack, high / 2, np.where(step < low - slack, low / 2, step)).clip(-0.5, 1)
    closing_in = (slope < 0) & (abs(step) < np.where(gain < 0, bracket.radius, np.inf)) & (now.anchor.age < _PATIENCE)
    sure = trusted | closing_in & (bracket.certain | (bracket.low == 0) | (gain > 0)) | (ceiling is not None)
    sure |= (slope < 0) & (np.maximum(abs(step), rough) < _NOISY * _CALM)
    limited = ((bracket.retreats > 0) | (gain < 0) & (ceiling is None)) & (abs(step) > bracket.radius)
    steps.free &= sure
    steps.add(steps.along * np.where(limited, np.sign(step) * bracket.radius, step))
    steps.lead_length = steps.length(steps.directions[-1])
    bracket.radius = np.where(limited & steps.free, 2.5 * bracket.radius, bracket.radius)
    # Twice the tangent bounds the gain over what is left of the bracket.
    none = trusted & ~bracket.certain & (gain + 2 * abs(slope) * np.where(rising, high, -low) < 0)
    none |= trusted & (gain == -1) & (slope == 0)
    steps.stable = steps.stable & (slope < 0) & (abs(gain) < -_NOISY * slope)
    if ceiling is not None:
        strict = steps.here.strict
        ended = (t > ceiling) | falling & (steps.here.guards[strict] < _POLE * now.room[strict]).any(axis=0)
        spent = (gain < -0.5) & ~flat & (slope < -0.8 * (gain + 1)) & layout.saturates
        spent |= (gain < 0) & (slope < 0) & (bracket.retreats > 1)
        ended = ended & trusted | spent & steps.here.valid & (rough < 1)
        none = none & ~seeking | ended & ~bracket.certain & (seeking | np.isinf(bracket.high))
    has_crest = (bracket.low > 0) & np.isfinite(bracket.high)
    return np.where(none, NONE, -1), np.where(none & has_crest, -gain, np.nan)


def _moved(u: Array, change: Array, here: Linearised, layout: Layout) -> tuple[Array, Array]:
    """The lowest level may rest at zero, where it is given a push if that is unstable.

    Newton's method never reaches a root at zero, so a level that is falling fast is tried there.
    """
    new, kicked = u + change, np.zeros(u.shape[1], bool)
    for base in layout.bases:
        old, value, gap = floats(u[base]), floats(new[base] / new[base + 1]), new[base + 1]
        level = new[base] + gap
        lowered = np.where(old / floats(gap) > _CALM, u[base] / 10, 0 * gap)
        new[base] = np.where(value < 0, lowered, np.where(value < 1e-15, 0 * gap, new[base]))
        vanishing = (value > 0) & (value < _FADED) & (value < _CLOSING * old / floats(gap))
        new[base] = np.where(vanishing, 0 * gap, new[base])
        is_held = (value < 0) & (floats((level - new[base]) / gap) > 1 - _LOSS)
        gap = np.where(is_held, level - new[base], gap)  # the level above may lie close to a pole
        push = (old == 0) & (value < 1e-15) & (here.jacobian[base, base] > 1e-9)
        new[base], new[base + 1] = np.where(push, gap / 8, new[base]), np.where(push, gap * 7 / 8, gap)
        kicked |= push | vanishing
    if layout.bounded and layout.sizes:
        top = layout.sizes[-1]
        over = floats(new[top]) > 1
        new[top], kicked = np.where(over, (u[top] + 1) / 2, new[top]), kicked | over
    return new, kicked
