"""The whole catalogue of Python's sentences, with sample parts for each."""

import importlib
import pkgutil

from rickety_kate import sentences
from rickety_kate.sentences import verbatim

for module in pkgutil.iter_modules(sentences.__path__):
    importlib.import_module(f"rickety_kate.sentences.{module.name}")

NAMES = ("Ann", "Bob", "Cy", "Di")
SAMPLES = {"card": ("QS", "TH"), "suit": ("H", "C"), "seat": (1, 2), "number": (1, 5), "text": ("x", "y")}
SAMPLES |= {"flag": (False, True), "message": (verbatim("so it goes"), verbatim("so it went"))}


def sample(sentence, pick):
    """`pick` is 0 for one of everything, or 1 for several."""
    kinds = sentence.kinds.items()
    return sentence(
        **{name: SAMPLES[of][: pick + 1] if many else SAMPLES[of][pick] for name, (of, many) in kinds}
    )
