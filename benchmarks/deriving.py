"""Deriving each shipped model in a new interpreter: against `import sympy`, against rbm, and without the self-check."""

import sys
import tempfile

from measuring import missed, python, report

from rbmsym.sources.shipped import DERIVATIONS

# The command with the self-check, and all that only it imports, taken out.
UNCHECKED = """
import sys, types
sys.modules["rbmsym.selfcheck.verdict"] = types.SimpleNamespace(self_check=lambda *_: [])
from rbmsym.cli import main
sys.exit(main(sys.argv[1:]))
"""


def main() -> None:
    sympy = python("-c", "import sympy", rounds=5)
    report("import sympy", sympy.seconds, "s")
    with tempfile.TemporaryDirectory() as folder:
        rbm = python("-m", "rbmsym", "derive", "rbm", "--out", folder, rounds=3)
        report("derive rbm / import sympy", rbm.seconds / sympy.seconds, "x", most=8)
        report("derive rbm, peak memory", rbm.megabytes, "MB", most=500)
        for name in sorted(path.stem for path in DERIVATIONS.glob("[!_]*.py")):
            words = "derive", name, "--out", folder
            run = rbm if name == "rbm" else python("-m", "rbmsym", *words, rounds=2)
            if name != "rbm":
                report(f"derive {name} / derive rbm", run.seconds / rbm.seconds, "x", most=3)
            added = run.seconds / python("-c", UNCHECKED, *words, rounds=2).seconds - 1
            report(f"derive {name}, added by the self-check", 100 * added, "%", most=100 / 3)


if __name__ == "__main__":
    main()
    sys.exit(bool(missed))
