"""What aida derives in a base of notes. Each layout declares its own."""

from aida.primitives.kb.layouts import LAYOUTS

DERIVATIONS = tuple(LAYOUTS.values())
