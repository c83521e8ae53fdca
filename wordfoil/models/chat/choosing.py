"""Having a chat model choose one of several answers."""

import re
from collections.abc import Sequence

import numpy as np

from wordfoil.models.chat.messages import Reply, Request
from wordfoil.models.victims.verdicts import sole_class
from wordfoil.models.victims.victim import Probabilities

#: The first token must tell the answers apart, and is taken to have this many letters.
_TELLING = 3
_REPLY_TOKENS = 8
#: Without A and I, with which a sentence such as a refusal begins.
_LETTERS = "BCDEFGHJKLMNOPQRSTUVWXYZ"
#: Answers that are less likely than this, all together, are not what the model is about to say.
_LEAST_SHARE = 0.01
#: Keeps an unlisted answer's probability below that of every listed token, so that none ties.
_JUST_BELOW = 0.999
_LEAST_PROBABILITY = 1e-12


class Choice:
    """A closed question: how to put its answers to a chat model, and how to read the reply."""

    def __init__(self, answers: Sequence[str], numbered: bool = False) -> None:
        self._answers = answers = [answer.strip() for answer in answers]
        openings = {answer.lower()[:_TELLING] for answer in answers}
        plain = len(openings) == len(answers) and all(map(str.isalpha, openings))
        #: Whether a reply's first token can tell the answers apart.
        self.has_scores = plain or len(answers) <= len(_LETTERS)
        if (plain and not numbered) or len(answers) > len(_LETTERS):
            self._keys = answers
            self.wording = f"Reply with one of these, and nothing else: {', '.join(answers)}."
        else:
            self._keys = _short_keys(answers, numbered)
            kind = "number" if self._keys[0].isdigit() else "letter"
            lines = (f"{key} = {answer}" for key, answer in zip(self._keys, answers, strict=True))
            self.wording = "\n".join([*lines, f"Reply with the {kind}, and nothing else."])

    def request(self, prompt: str) -> Request:
        spelt_out = 0 if self.has_scores else max(map(len, self._keys))
        return Request((("user", prompt),), _REPLY_TOKENS + spelt_out, scores=self.has_scores)

    def scores(self, reply: Reply) -> Probabilities | None:
        """Each answer's probability by the reply's first token; None if that begins none."""
        found = np.zeros(len(self._keys))
        for token, value in reply.first_tokens:
            start = token.strip(" \n*\"'`").lower()
            fitting = [
                place
                for place, key in enumerate(self._keys)
                if key.lower().startswith(start) and len(start) >= min(len(key), _TELLING)
            ]
            if len(fitting) == 1:
                found[fitting] += np.exp(value)
        if reply.refusal or reply.fault or not self.has_scores or found.sum() < _LEAST_SHARE:
            return None
        if (unlisted := found == 0).any():
            # They share what the listed tokens leave, and each is less likely than any of those.
            listed = np.exp([value for _, value in reply.first_tokens])
            share = min((1 - listed.sum()) / unlisted.sum(), listed.min() * _JUST_BELOW)
            found[unlisted] = max(share, _LEAST_PROBABILITY)
        return found / found.sum()

    def written(self, reply: Reply) -> int | None:
        """The index of the answer that the reply's text names, or None unless it names just one.

        A reply that was cut off may be reasoning, so it counts only if it opens with the answer
        and a break, as in "Positive. The review".
        """
        if reply.refusal or reply.fault:
            return None
        text = reply.text
        if reply.cut_off:
            opening = re.match(r"[\s*\"'`]*[\w -]+(?=[.!\n*\"'`(])", text)
            text = opening[0].strip(" \n*\"'`") if opening else ""
            if text.casefold() not in [name.casefold() for name in (*self._keys, *self._answers)]:
                return None
        for names in (self._keys, self._answers):
            longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
            # The m of "I'm" is not the letter M.
            flags = 0 if set(names) <= set(_LETTERS) else re.IGNORECASE
            found = re.findall(rf"(?<![\w−-])(?<!\d\.)(?:{longest_first})(?!\w|\.\d)", text, flags)
            named = {name.casefold() for name in found}
            if len(named) == 1:
                return [name.casefold() for name in names].index(named.pop())
        return None

    def chosen(self, reply: Reply) -> int | None:
        """The index of the answer that the scores favour, or else that the text names."""
        scores = self.scores(reply)
        return self.written(reply) if scores is None else sole_class(scores)


def _short_keys(answers: Sequence[str], numbered: bool) -> list[str]:
    """A digit or letter to stand for each answer. On a scale, a digit stands only for itself."""
    letters = list(_LETTERS[: len(answers)])
    if numbered and any(character.isdigit() for answer in answers for character in answer):
        own = [answer[0] for answer in answers if re.match(r"\d(?![\d.,])", answer)]
        return own if len(set(own)) == len(answers) else letters
    return list("123456789"[: len(answers)]) if len(answers) < 10 else letters
