"""The text of a new model file."""

from pathlib import Path

from rbmsym.errors import InputError
from rbmsym.sources.changes import remember
from rbmsym.sources.origins import is_generated, origin_of
from rbmsym.sources.shipped import GALLERY, GENERATED, shipped

_STARTER = '''"""A spin glass with ferromagnetic bias. Edit the free energy, and its equations and lines follow."""

from sympy import sqrt, symbols

from rbmsym.language import Model, average, binary, gaussian, instability, log_z, nonnegative, replicon, vanishing

beta, J0 = symbols("beta J0")  # parameters
m, q, d = symbols("m q d")  # order parameters: the means of <s>, <s>^2 and <s^2>
s, z = symbols("s z")  # random variables: a spin, and the frozen field that it feels

# log_z(s, A, h) is log E exp(-A s^2/2 + h s) over the prior of s, and average(f, z) is the mean of f over z.
site = log_z(s, -(beta**2) * (d - q), beta * (J0 * m + sqrt(q) * z))

# Minus beta times the free energy per spin.
phi = beta**2 * (q**2 - d**2) / 4 - beta * J0 * m**2 / 2 + average(site, z)

model = Model(
    phi,
    parameters={beta: nonnegative(inverse="T"), J0: nonnegative(default=0)},
    # Another prior is mixture((0.5, 0), (0.25, 1), (0.25, -1)), imported from rbmsym.language.
    priors={s: binary(), z: gaussian()},
    order=(m, q, d),
    overlaps=(q,),  # between two replicas; the replicon needs to know
    # A branch is named by the variables that it holds at zero.
    branches={"P": vanishing(m, q), "SG": vanishing(m), "F": vanishing()},
    lines={
        "P-SG": instability("P", q),
        "P-F": instability("P", m),
        "SG-F": instability("SG", m),
        "AT": replicon("F"),
    },
    example={"T": 0.5, J0: 1.5},  # where `rbmsym check` looks unless told otherwise
)
'''


def starter(model: str | None, path: Path) -> bytes:
    """A short model that works as it is, or a copy of `model`, against which the first edit at `path` is shown."""
    if model is None:
        return _STARTER.encode()
    try:
        origin = origin_of(model)
    except InputError as error:
        if (name := model.removeprefix("gallery/").removesuffix(".py")) in shipped(GALLERY):
            return (GALLERY / f"{name}.py").read_bytes()
        raise InputError(f"{error}. The gallery has {', '.join(shipped(GALLERY))}") from None
    if is_generated(content := origin.read()):
        raise InputError(f"{origin.shown} is a generated solver: copy the model file that its second line names")
    if origin.is_shipped and (module := GENERATED / origin.path.name).is_file():
        remember(path, module.read_text("utf-8"))
    return content
