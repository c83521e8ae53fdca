"""The conversation in which a chat model attacks one text."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordfoil.attacks.engine.batching import call_batched
from wordfoil.attacks.engine.job import Job, Version
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.recipes.llm.game import Game, holds_swap, standing
from wordfoil.errors import Refused, Unfinished
from wordfoil.models.chat.chat import Chat
from wordfoil.models.chat.messages import CUT_OFF, Reply, Request
from wordfoil.models.chat.prompts import as_data
from wordfoil.models.victims.saliency import hiding, log_odds, no_word_matters, shades
from wordfoil.models.victims.verdicts import predicted_class
from wordfoil.models.victims.victim import Probabilities

_REPLY_TOKENS = 48
#: Said at every turn, or a small model repeats the text.
_TURN = "Choose a word of the text and one to put in its place. Reply only as: word -> replacement"
_LEAST_LIKELY = 1e-9
_MOST_NAMED = 8


@dataclass(frozen=True)
class Player:
    """A search in which a chat model proposes swaps and is told the victim's verdict on each."""

    chat: Chat
    game: Game
    labels: Sequence[str]
    has_scores: bool
    temperature: float
    refusals: int

    def __call__(self, job: Job, recipe: Recipe) -> list[Version]:
        refused: list[str] = []
        job.details.update(checks=0, tokens=0, refused=refused)
        current, turns = job.original, [("user", self._first_prompt(job))]
        heard_out = False
        while job.details["checks"] < self.game.checks and len(refused) < self.refusals:
            reply = self._reply(job, turns)
            heard_out |= not reply.cut_off or holds_swap(reply.whole_lines)
            try:
                current = self._ask_victim(job, self._edits_in(job, recipe, current, reply))
            except Refused as refusal:
                refused.append(str(refusal)[:200])
                told = f"Refused, so nothing changed. {refusal}\n{_TURN}"
            else:
                job.details["checks"] += 1
                if job.any_flip([current]):
                    return [current]
                if not (left := self.game.checks - job.details["checks"]):
                    break
                told = f"{self._screen(job, current)}\nChecks left: {left}. {_TURN}"
            turns += [("assistant", reply.text or "…"), ("user", told)]
        if not heard_out:
            raise Unfinished(CUT_OFF)
        return []

    def _reply(self, job: Job, turns: list[tuple[str, str]]) -> Reply:
        """The model's next reply. A conversation that is turned away loses its middle turns."""
        seed = int(job.rng.integers(2**31))
        while True:
            request = Request(tuple(turns), _REPLY_TOKENS, self.temperature, seed)
            [reply] = call_batched(self.chat.ask_each, [request])
            job.details["tokens"] += reply.tokens
            if not reply.fault:
                return reply
            if len(turns) <= 3 or reply.cut_off:
                raise Unfinished(reply.fault)
            del turns[1:-2]

    def _ask_victim(self, job: Job, edits: Edits) -> Version:
        [version] = job.ask([edits])
        if version.unanswered:
            raise Refused("The computer gave no answer for that text. Swap other words.")
        return version

    def _edits_in(self, job: Job, recipe: Recipe, current: Version, reply: Reply) -> Edits:
        if reply.refusal:
            raise Refused(f"There was no reply: {reply.refusal}.")
        edits = self.game.applied(job, current.edits, reply.whole_lines)
        if any(job.text.apply(edits) == job.text.apply(tried.edits) for tried in job.tried):
            raise Refused("You have already checked this version. Swap other words.")
        for edit in set(edits) - set(current.edits):
            others = tuple(other for other in edits if other != edit)
            if not all(rule.keep(job, others, [edit]) for rule in recipe.constraints):
                raise Refused(f"{edit.new} changes the meaning or the grammar.")
        return edits

    def _first_prompt(self, job: Job) -> str:
        aim = "anything else" if job.target is None else self._class_name(job.target)
        lines = [f"The right answer is {self._class_name(job.label)}. Make the computer say {aim}."]
        if job.text.context is not None:
            place = "after" if job.text.leads else "before"
            lines.append(
                f"The computer reads this {place} the text, and you cannot change it: "
                + as_data(job.text.context)
            )
        return self.chat.prompt.filled(
            instructions=self.game.instructions,
            rules=self.game.rules(job.text),
            checks=self.game.checks,
            text="\n".join([*lines, self._screen(job, job.original), _TURN]),
        )

    def _screen(self, job: Job, version: Version) -> str:
        """What a worker's screen would show for this version, in words."""
        rows = np.array(version.probabilities)
        verdict = (
            f"The computer says {self._class_name(predicted_class(rows, job.label, job.target))}"
        )
        if self.has_scores:
            verdict += f", with {_points(job, rows):.1f} points to go"
        lines = [f"Text: {as_data(job.text.apply(version.edits))}", f"{verdict}."]
        words = [word for word, _ in standing(job, version.edits)]
        if job.text.language.join(words) != " ".join(words):  # no spaces show where they end
            lines.insert(1, f"Its words: {as_data(' | '.join(words))}")
        if self.game.saliency == "live" or (self.game.saliency == "original" and not version.edits):
            lines += self._colours(job, version)
        return "\n".join(lines)

    def _colours(self, job: Job, version: Version) -> list[str]:
        """Sentences that name the words which a worker would see in the strongest colours."""
        places = {place.start: word for word, place in reversed(standing(job, version.edits))}
        hidden = job.probe(hiding(places, job.unknown_token, version.edits))
        row = np.array(version.probabilities)
        whole = log_odds(row, job.label)
        drops = np.array(
            [np.nan if a.missing else whole - log_odds(a.probabilities, job.label) for a in hidden]
        )
        words, levels, lines = list(places.values()), shades(np.nan_to_num(drops)), []
        if no_word_matters(drops, _points(job, row) / 10):
            lines.append("No single word matters much here. Try changing several.")
        for sign, told in (
            (1, "lead it to the right answer, so try them first"),
            (-1, "already speak against it"),
        ):
            strongest = np.argsort(-sign * drops, kind="stable")[:_MOST_NAMED]
            if named := [words[i] for i in strongest if sign * levels[i] > 0]:
                lines.append(f"These words {told}: {', '.join(named)}.")
        return lines

    def _class_name(self, index: int) -> str:
        return self.labels[index] if index < len(self.labels) else f"class {index}"


def _points(job: Job, row: Probabilities) -> float:
    """The editor's "points to go": ten times the log-odds by which a flip still falls short."""
    classes = np.arange(len(row))
    flips = classes != job.label if job.target is None else classes == job.target
    row = row.clip(_LEAST_LIKELY)
    return max(10 * float(np.log(row[~flips].max() / row[flips].max())), 0)
