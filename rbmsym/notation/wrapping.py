"""Breaking a printed formula into lines, at the outermost places that suffice."""

import re
from collections.abc import Callable, Iterator

# A printer marks where a line may end, and the groups that are broken only if they must be.
BREAK, OPEN, CLOSE = "\0", "\1", "\2"
Measure = Callable[[str], float]


def group(*pieces: str) -> str:
    return OPEN + BREAK.join(pieces) + CLOSE


def flat(marked: str) -> str:
    return re.sub(f"[{BREAK}{OPEN}{CLOSE}]", "", marked)


def broken(marked: str, room: float, measure: Measure) -> list[str]:
    lines, used = [""], 0.0
    for piece, width, starts_line in _pieces(marked, room, measure):
        if lines[-1] and (used + width > room or (starts_line and used > room / 2)):
            lines.append("")
            used = 0
        lines[-1] += piece
        used += width
    return [line.strip() for line in lines]


def _pieces(marked: str, room: float, measure: Measure) -> Iterator[tuple[str, float, bool]]:
    """Pieces that fit, and whether each begins a part that had to be split."""
    if (width := measure(flat(marked))) <= room or BREAK not in marked:
        yield flat(marked), width, False
        return
    for k, piece in enumerate(piece for part in _split(marked) for piece in _pieces(part, room, measure)):
        yield piece[0], piece[1], piece[2] or k == 0


def _split(marked: str) -> list[str]:
    depth, places = 0, dict[int, list[int]]()
    for mark in re.finditer(f"[{BREAK}{OPEN}{CLOSE}]", marked):
        depth += {OPEN: 1, CLOSE: -1}.get(mark[0], 0)
        if mark[0] == BREAK:
            places.setdefault(depth, []).append(mark.start())
    cuts = places[min(places)]
    return [marked[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(marked)], strict=True)]
