"""TextBlob's lexicon of how positive an English word is (De Smedt and Daelemans 2012)."""

from functools import cache


@cache
def polarities() -> dict[str, float]:
    """The polarity, from −1 to 1, of some 2,800 words, most of them adjectives and adverbs."""
    from textblob.en import sentiment

    return {word: float(senses[None][0]) for word, senses in sentiment.items() if word.islower()}
