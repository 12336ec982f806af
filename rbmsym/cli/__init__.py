"""The command line. Each command is a module here with `configure(parser)` and `run(arguments) -> status`."""

import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from rbmsym.cli.options import Parser, mended
from rbmsym.cli.terminal import Terminated, forgiving_streams, termination_raises
from rbmsym.errors import InputError, RbmsymError
from rbmsym.spelling import read_name

COMMANDS = {
    "solve": "solve a model at a point or over a sweep",
    "line": "locate a transition line",
    "check": "confirm the lines and solutions by an independent route",
    "diagram": "draw a phase diagram, or the branches along one parameter",
    "show": "print the derived equations, as text or LaTeX",
    "derive": "write a model's solver module",
    "new": "write a starter model file",
    "simulate": "sample the finite teacher-student RBM",
    "audit": "test printed equations against the derivation",
    "figures": "redraw the paper's figures",
}
_CLOSED_PIPE = 141  # as a shell reports SIGPIPE


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status: 0 an answer, 1 no answer, 2 bad input, 128 + the signal if interrupted."""
    forgiving_streams()
    try:
        with termination_raises():
            status = _dispatch(list(sys.argv[1:] if argv is None else argv))
            sys.stdout.flush()
            return status
    except RbmsymError as error:
        return _stop(_noted(str(error), error), 2 if isinstance(error, InputError) else 1)
    except KeyboardInterrupt as interrupt:
        number = interrupt.args[0] if isinstance(interrupt, Terminated) else signal.SIGINT
        return _stop(_noted("interrupted", interrupt), 128 + number)
    except BrokenPipeError:
        return _stop("", _CLOSED_PIPE)
    except MemoryError as error:
        return _stop(_noted("out of memory. Ask for fewer points or digits", error), 1)
    except OSError as error:
        return _stop(_noted(f"cannot use {error.filename or 'the output'}: {error.strerror or error}", error), 1)


def _noted(message: str, cause: BaseException) -> str:
    return ". ".join([message, *getattr(cause, "__notes__", ())])


def _stop(message: str, status: int) -> int:
    for stream, text in ((sys.stdout, ""), (sys.stderr, message and f"rbmsym: {message}\n")):
        try:
            print(text, end="", file=stream, flush=True)
        except OSError:  # or Python would try again, and complain, as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status


def _dispatch(words: list[str]) -> int:
    if not words:
        raise InputError(f"name a command.\n\n{_overview()}")
    first = mended(words[:1], ["--help", "--version"])[0]
    if first in ("--version", "-V", "version"):
        from importlib.metadata import version

        print(f"rbmsym {version('rbmsym')}")
        return 0
    if first in ("--help", "-h", "help"):
        if words[1:]:
            return _dispatch([words[1], "--help"])
        print(_overview())
        return 0
    if first.startswith("-"):
        raise InputError(f"the command comes before {first}: one of {', '.join(COMMANDS)}")
    name = read_name(first, COMMANDS, "command")
    command = import_module(f"rbmsym.cli.{name}")
    parser = Parser(prog=f"rbmsym {name}", description=COMMANDS[name])
    command.configure(parser)
    try:
        arguments = parser.read(words[1:])
    except SystemExit:  # after --help
        return 0
    return int(command.run(arguments))


def _overview() -> str:
    from rbmsym.sources.shipped import shipped

    return "\n".join(
        [
            "usage: rbmsym COMMAND [MODEL] [name=value ...] [options]\n\ncommands:",
            *(f"  {name:<10}{purpose}" for name, purpose in COMMANDS.items()),
            f"\nMODEL is the path of a model file, or one of\n  {' '.join(shipped())}\n\nexamples:",
            "  rbmsym solve rbm alpha=3 T=1.25 beta_hat=0.8",
            "  rbmsym line rbm SG-sR --for alpha T=0.5 beta_hat=0.8 --digits 30",
            "\n`rbmsym COMMAND --help` lists a command's options, and `rbmsym --version` gives the version.",
        ]
    )
