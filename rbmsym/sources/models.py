"""Reading a model, however it is given, and starting its derivation."""

import os
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType

from rbmsym.errors import InputError, ModelError
from rbmsym.language.model import Model
from rbmsym.language.validation import validated
from rbmsym.sources.closure import require_closed
from rbmsym.sources.mistakes import while_deriving, while_running
from rbmsym.sources.origins import Origin, is_generated, is_standalone, origin_of
from rbmsym.sources.running import Script
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.saddle.branches import System


@dataclass(frozen=True)
class Reading:
    """A valid model, and the file that it came from, if any."""

    model: Model
    script: Script | None = None

    @property
    def name(self) -> str:
        return self.script.origin.name if self.script else "model"

    @cached_property
    def derivation(self) -> Derivation:
        return Derivation(self.model, self.name)

    def systems(self) -> dict[str, System]:
        """The branches at general parameters. Raises if one of them is no solution anywhere."""
        derivation = self.derivation._symmetric if self.derivation._levels else self.derivation
        systems = derivation._systems(derivation._general)
        require_closed(derivation.model, derivation._general, systems)
        return systems


def derive(model: str | os.PathLike[str] | Model) -> Derivation:
    """The derivation of a shipped model, of a model file or of a `Model`."""
    reading = read(model)
    with while_deriving(reading.script):
        if not (reading.script and reading.script.origin.is_shipped):
            # The parts are derived when asked for. A user's model is tried now, while its file can be named.
            reading.systems()
            _ = reading.derivation._levels or reading.derivation.explicit
        return reading.derivation


def read(model: object) -> Reading:
    if isinstance(model, Derivation | ModuleType) and isinstance(getattr(model, "model", None), Model):
        model = model.model
    if isinstance(model, ModuleType) and model.__name__.startswith("rbmsym.generated."):
        model = model.__name__.rpartition(".")[2]
    if isinstance(model, Model):
        with while_deriving(None):
            return Reading(validated(model))
    origin = origin_of(model)
    return read_file(origin, origin.read())


def read_file(origin: Origin, content: bytes) -> Reading:
    if is_generated(content) or is_standalone(content):
        kind = "generated" if is_generated(content) else "standalone"
        raise InputError(f"{origin.shown} is a {kind} solver. Give the model file that its second line names")
    script = Script(origin, content)
    with while_running(script):
        script.run()
    model = _model_in(script)
    with while_deriving(script):
        return Reading(validated(model), script)


def _model_in(script: Script) -> Model:
    names = vars(script.module)
    if isinstance(model := names.get("model"), Model):
        return model
    others = [name for name, value in names.items() if isinstance(value, Model)]
    problem = f"its `model` is a {type(model).__name__}, not a Model" if "model" in names else "it defines no `model`"
    remedy = (
        f"Add the line: model = {others[-1]}" if others else "End it with model = Model(phi, ...); see `rbmsym new`"
    )
    raise ModelError(f"{script.origin.shown}: {problem}. {remedy}")
