"""Attacking one text: a pure function of a plan, a victim, the text and its label."""

from bisect import bisect
from collections.abc import Callable, Generator, Iterable
from dataclasses import astuple, replace
from functools import partial
from typing import TypeVar

from wordfoil.attacks.engine.batching import call_batched, clock, side_by_side
from wordfoil.attacks.engine.job import Job, Version
from wordfoil.attacks.engine.provenance import attacker_of
from wordfoil.attacks.engine.queries import Queries
from wordfoil.attacks.engine.result import Outcome, Result
from wordfoil.attacks.engine.rewriting import Rewriter
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.plan import Plan
from wordfoil.attacks.registry import Builder, build, short_name
from wordfoil.attacks.settings import DEFAULT_MODELS
from wordfoil.errors import Unfinished
from wordfoil.models.runtime import memory
from wordfoil.models.victims.chat import ChatVictim
from wordfoil.models.victims.repeatability import check_answers_hold
from wordfoil.models.victims.verdicts import predicted_class, sole_class
from wordfoil.models.victims.victim import Victim, as_input
from wordfoil.text import Rewrite, Text
from wordfoil.text_diff import guess_changes
from wordfoil.wording import listed

T = TypeVar("T")


class LoadedAttack:
    """An attack with its victim and models loaded, ready for any number of texts."""

    def __init__(self, plan: Plan, victim: Victim, own: Builder | None = None) -> None:
        kit = Kit(plan, victim.gives_scores)
        if isinstance(victim, ChatVictim):
            kit.note_chat("victim", victim.chat)
        self.plan = plan
        self.victim = victim
        #: The class that a success must reach, if any.
        self.target = None
        if plan.attacks.target:
            kit.provenance.settings["attacks.target"] = plan.attacks.target
            # A study may have given the victim's classes better names than its own.
            named = [plan.task.labels] if len(plan.task.labels) == len(victim.labels) else []
            self.target = plan.attacks.target_class(victim.labels, *named)
        kit.provenance.settings["victim.label"] = plan.victim.label
        if not plan.task.language.is_default:
            kit.provenance.settings["task.language"] = plan.task.language.code
        self._budget = kit.settings.attacks.budget or None
        self._substitutions_only = kit.settings.constraints.substitutions_only
        self._phrases = kit.settings.constraints.phrases
        self._steering = victim.reduced(kit.settings.victim.precision)
        self._attack = build(plan.attack, kit, own)
        if rewrites := isinstance(self._attack, Rewriter):
            kit.provenance.settings["constraints.phrases"] = True  # whatever the study says
        # A rewriter is promised the victim's own probabilities.
        wants_estimate = plan.attacks.estimate and not rewrites
        self._estimate = victim.shift_estimator() if wants_estimate else None
        if self._estimate:
            kit.provenance.settings["attacks.estimate"] = True
        elif wants_estimate:
            kit.provenance.warnings.append(
                f"attacks.estimate is left out, because {victim.name} has no estimate that can be "
                "trusted. Every query is a pass of the victim."
            )
        self._at_once = plan.attacks.at_once or kit.texts_at_once
        self._chats, self._lists = kit.chats, kit.lists
        self.provenance = kit.provenance
        self._warn_of_other_languages_models()
        #: What its results call the attacker.
        self.name = attacker_of(short_name(plan.attack), kit.provenance.resources)

    def _warn_of_other_languages_models(self) -> None:
        """Warn of models that only suit the default language, as a copied study.toml names them."""
        language = self.plan.task.language
        used = {self.victim.name, *(one["name"] for one in self.provenance.resources.values())}
        if misfits := used & set(astuple(DEFAULT_MODELS)) - set(astuple(language.models)):
            self.provenance.warnings.append(
                f"The texts are in {language.name}, but the settings name what was made for "
                f"English alone: {listed(sorted(misfits))}. Leave a helper model's setting out to "
                f"get the default for {language.name}."
            )

    def attack_each(
        self, cases: Iterable[T], subject: Callable[[T], tuple[Text, int | None]]
    ) -> Generator[tuple[T, Result], None, None]:
        """Attack the cases several at a time, and yield each with its result once it has one.

        ``subject`` gives a case's text and label.
        """

        def room(case: T) -> int:
            return self._at_once or self.victim.texts_at_once(subject(case)[0])

        return side_by_side(lambda case: self.attack(*subject(case)), cases, room)

    def attack(self, text: Text, label: int | None = None) -> Result:
        """Attack one text. Without a ``label``, the victim's own answer counts as true."""
        memory.return_freed()
        started = clock()
        queries = Queries(
            self.victim, self._steering, text, label, self.target, self._budget, self._estimate
        )
        job = Job(text, queries, self.plan.seed, self._substitutions_only, self._phrases)
        outcome: Outcome
        wrong = queries.unanswered or sole_class(queries.original.probabilities) != job.label
        if wrong or self.target == job.label:
            found, outcome = job.original, "skipped"
        else:
            try:
                if self._lists:  # before any query, so that a text without a list never fails
                    self._lists.of(job)
                found = self._attack.run(job)
                outcome = "success" if found.flipped else "failure"
            except Unfinished as reason:
                found, outcome, job.details["reason"] = job.original, "unfinished", str(reason)
        if left_out := {role: sorted(c.left_out) for role, c in self._chats.items() if c.left_out}:
            job.details["fields_left_out"] = left_out
        seconds = clock() - started
        if self.victim.may_vary:
            self._check_for_noise(text, job.original, found)
        if queries.first_flip and queries.probes and queries.probes[-1] > queries.first_flip:
            # An ensemble's later members go on probing.
            job.details["probes_to_flip"] = bisect(queries.probes, queries.first_flip)
        if queries.unanswered:
            job.details["unanswered_queries"] = queries.unanswered
        if queries.guesses:
            job.details["estimated_queries"] = queries.guesses
        edited = text.apply(found.edits)
        rewritten = any(isinstance(edit, Rewrite) for edit in found.edits)
        result = Result(
            attack=self.name,
            outcome=outcome,
            original=text.original,
            text=edited,
            edits=guess_changes(text, edited) if rewritten else text.changes(found.edits),
            labels=self.victim.labels,
            label=job.label,
            prediction=predicted_class(found.probabilities, job.label, self.target),
            original_probabilities=job.original.probabilities,
            probabilities=found.probabilities,
            queries=queries.count,
            probes=len(queries.probes),
            # A rewriter may pass over a flip that it asked about.
            first_flip=queries.first_flip if found.flipped else None,
            seconds=seconds,
            resources=self.provenance.resources,
            language=text.language.code,
            details=job.details,
        )
        if job.original.unanswered:  # the numbers that stand in for an answer are not the victim's
            return replace(result, prediction=None, original_probabilities=None, probabilities=None)
        return result

    def _check_for_noise(self, text: Text, *deciding: Version) -> None:
        """Ask again about the versions that decided an outcome. That costs the attack no query."""
        earlier = {as_input(text, version.edits): version.probabilities for version in deciding}
        now = call_batched(self.victim.probabilities, list(earlier))
        # No other search shares this function, so its batches are the same each time.
        alone = partial(call_batched, lambda inputs: self.victim.probabilities(inputs))
        check_answers_hold(self.victim.name, alone, earlier, now)
