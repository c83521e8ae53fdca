"""Asking a chat model for a text's list of substitutes, and reading its replies."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from math import ceil

from wordfoil.attacks.substitutes.places import Entries, place_names, usual_name
from wordfoil.errors import Unfinished
from wordfoil.models.chat.messages import Reply, Request
from wordfoil.models.chat.prompts import Prompt, as_data, in_language
from wordfoil.text import Text, as_read

#: A part's words, and the words shown on each side of it. With these, a request and its reply
#: fit into the 4,096 tokens that small servers allow.
_PART, _AROUND = 200, 120
#: How far a part's end may move to meet the end of a sentence.
_SLACK = 25
#: The room for a reply: for each word that it is asked about, and for a line of politeness.
_TOKENS_A_PLACE, _SPARE_TOKENS = 20, 100
#: The share of a part's places that a reply may pass over and still count as whole.
_PASSED_OVER = 0.1
#: How many faulty replies a part may get. One that settles this share of the open places is
#: progress, and no fault.
_TRIES, _PROGRESS = 3, 0.2
_MOST_SUBSTITUTES = 8
#: A place's name and its words, perhaps after a number that a model put before the line.
_LINE = re.compile(r"(?:\s*\d+[.)]\s)?(?P<name>[^:：]+?)(?:[:：]|->|→)(?P<words>.*)")
#: What parts a line's words, and a model's remarks on them.
_BETWEEN_WORDS = re.compile(r"[,;|，、；،؛]|\s/\s|[(（][^()（）]*[)）]")
#: A reply is prose if it has this many answers and none of them is a single word.
_FEWEST_PHRASES = 3
_NONE = (["none"], ["n/a"])
_DECORATION = ' \t"“”`*_•.[]-–—„«»「」。।\u3000\u200e\u200f'


@dataclass(frozen=True)
class Part:
    """A stretch of a text that one request is about. Most texts are a single part."""

    text: Text
    words: range
    #: The index of each word that is asked about, by its name here, in the text's own spelling.
    places: dict[str, int]

    def request(self, prompt: Prompt, labels: Sequence[str], label: int) -> Request:
        """The request for this part. ``labels`` are the classes' names."""
        filled = prompt.filled(
            labels=", ".join(map(as_data, labels)),
            label=as_data(labels[label]),
            text=self._shown(),
            words=as_data(", ".join(self.places)),
        )
        return Request((("user", filled),), _SPARE_TOKENS + _TOKENS_A_PLACE * len(self.places))

    def read(self, reply: Reply) -> dict[int, list[str]]:
        """The substitutes of each place that the reply has a whole line for, by word index."""
        found: dict[int, list[str]] = {}
        places = {usual_name(name): index for name, index in self.places.items()}
        lines = [line for line in reply.whole_lines.splitlines() if line.strip(_DECORATION)]
        for line, following in zip_longest(lines, lines[1:]):
            if not (parts := _LINE.match(line)):
                continue
            goes_on = not _LINE.match(following) if following else reply.cut_off
            if goes_on and not parts["words"].strip(" \t*["):
                continue  # a heading, with its words in some other form below it
            name = usual_name(parts["name"].strip(_DECORATION))
            if (index := places.get(name)) is not None and index not in found:
                words = (word.strip(_DECORATION) for word in _BETWEEN_WORDS.split(parts["words"]))
                listed = list(dict.fromkeys(filter(None, words)))[:_MOST_SUBSTITUTES]
                found[index] = [] if [word.lower() for word in listed] in _NONE else listed
        proposed = [word for words in found.values() for word in words]
        is_prose = len(proposed) >= _FEWEST_PHRASES and all(" " in word for word in proposed)
        return {} if is_prose else found

    def _shown(self) -> str:
        """The passage, what stands around it and the other half of a pair, each on its line."""
        start, stop = self.words.start, self.words.stop
        own = {
            "Before the passage": self._between(start - _AROUND, start),
            "The passage": self._between(start, stop),
            "After the passage": self._between(stop, stop + _AROUND),
        }
        fixed = as_read(self.text.context or "")
        if self.text.leads:
            lines = own | {"The second text of the pair, which stays as it is": fixed}
        else:
            lines = {"The first text of the pair, which stays as it is": fixed} | own
        shown = [f"{title}: {as_data(said)}" for title, said in lines.items() if said]
        return "\n".join([*shown, in_language(self.text.language).strip()]).strip()

    def _between(self, start: int, stop: int) -> str:
        """What people read from the word ``start`` up to the word ``stop``."""

        def offset(index: int) -> int:
            if index >= len(self.text.words):
                return len(self.text.original)
            return self.text.words[index].start if index > 0 else 0

        return as_read(self.text.original[offset(start) : offset(stop)]).strip()


def parts_of(text: Text) -> list[Part]:
    """The text in parts of about equal length, without those that have no word to ask about."""
    length, language = len(text.words), text.language
    count = ceil(length / _PART)
    cuts = [_sentence_start_near(text, length * part // count) for part in range(1, count)]
    fixed = language.stop_words("nltk") - language.stop_words("shades")
    parts = []
    for start, stop in pairwise([0, *cuts, length]):
        names = enumerate(place_names(text.words[start:stop]), start)
        places = {
            name.replace(usual_name(own), own, 1): index
            for index, name in names
            if (word := language.fold(own := text.words[index].text)) not in fixed
            # Where there are no spaces, one letter is often a whole word.
            and (len(word) > 1 or not language.space_between(word, word))
        }
        if places:
            parts.append(Part(text, range(start, stop), places))
    return parts


def ask_for_list(
    text: Text,
    labels: Sequence[str],
    label: int,
    prompt: Prompt,
    ask: Callable[[Request], Reply],
    forget: Callable[[Request], None] = lambda _: None,
) -> Entries:
    """The text's list, from the replies that ``ask`` gives. The victim has no part in it.

    ``forget`` gets the requests whose replies led nowhere, so that no cache gives those again.

    Raises:
        Unfinished: If some part got no whole reply, even when it was asked for again.
    """
    found: dict[int, list[str]] = {}
    for part in parts_of(text):
        found |= _ask_until_whole(part, lambda p: p.request(prompt, labels, label), ask, forget)
    names = place_names(text.words)
    return {names[index]: found[index] for index in sorted(found) if found[index]}


def _ask_until_whole(
    part: Part,
    request_for: Callable[[Part], Request],
    ask: Callable[[Request], Reply],
    forget: Callable[[Request], None],
) -> dict[int, list[str]]:
    """The part's substitutes. A further request is only about the places that are still open."""
    found: dict[int, list[str]] = {}
    rest, faulty = part, list[Request]()
    while len(faulty) < _TRIES:
        request = request_for(rest)
        if faulty:  # the likeliest reply would only be the faulty one again
            request = request._replace(seed=len(faulty), temperature=0.5)
        reply = ask(request)
        settled = {} if reply.fault else rest.read(reply)
        if len(settled) < _PROGRESS * len(rest.places):
            faulty.append(request)
        found |= settled
        rest = replace(part, places={n: i for n, i in part.places.items() if i not in found})
        allowed = 0 if reply.cut_off or reply.fault else _PASSED_OVER * len(part.places)
        if len(rest.places) <= allowed:
            return found
    for request in faulty:
        forget(request)
    raise Unfinished(f"the chat model gave no whole list of substitutes: {_fault(reply)}")


def _fault(reply: Reply) -> str:
    """What was wrong with the last reply."""
    if reply.fault:
        return reply.fault
    if reply.refusal:
        return "the model declined to answer"
    if reply.cut_off:
        return "the reply was cut off (raise llm.reply_tokens)"
    return "the reply lacked the lines that were asked for"


def _sentence_start_near(text: Text, index: int) -> int:
    """The nearest word that opens a sentence, or ``index`` itself if none is near."""
    nearby = sorted(range(index - _SLACK, index + _SLACK + 1), key=lambda i: abs(i - index))
    return next(filter(text.opens_sentence, nearby), index)
