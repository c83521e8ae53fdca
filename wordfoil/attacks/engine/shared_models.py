"""Helper models, loaded once for all the attacks in a process.

Word lists keep themselves loaded, for as long as their files stay the same.
"""

from functools import lru_cache

from wordfoil.models.helpers.entailment import EntailmentModel
from wordfoil.models.helpers.fluency import LanguageModel
from wordfoil.models.helpers.multilingual_lm import load_masked_lm
from wordfoil.models.helpers.similarity import load_similarity

masked_lm = lru_cache(maxsize=3)(load_masked_lm)
similarity = lru_cache(maxsize=2)(load_similarity)
language_model = lru_cache(maxsize=1)(LanguageModel)
tagger = lru_cache(maxsize=2)(lambda language, name: language.load_tagger(name))
inference = lru_cache(maxsize=1)(EntailmentModel)
