"""The free energy as the model file states it, by direct integration and difference quotients.

It reads the language and nothing of the derivation, the generated code or the solver: it exists to disagree with them.
"""
