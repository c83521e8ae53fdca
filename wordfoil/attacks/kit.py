"""What a recipe is built from. Whatever it takes goes into its provenance."""

from collections.abc import Callable
from functools import partial, reduce
from typing import TYPE_CHECKING, Any

from wordfoil.attacks.candidates.chatted import LlmWords
from wordfoil.attacks.candidates.listed import ContentWords, Lookup, LookupByTag
from wordfoil.attacks.candidates.predicted import MaskedWords, NearWords
from wordfoil.attacks.constraints.meaning import Meaning
from wordfoil.attacks.engine import shared_models
from wordfoil.attacks.engine.provenance import MASKED_WORDS, Provenance, T
from wordfoil.attacks.engine.recipe import Candidates
from wordfoil.attacks.settings import MASKED_LM
from wordfoil.errors import WordfoilError, blaming
from wordfoil.languages.downloads import Unavailable
from wordfoil.languages.tagger import Tagger
from wordfoil.languages.word_lists import Vectors
from wordfoil.models.chat.chat import Chat
from wordfoil.models.chat.settings import Role
from wordfoil.models.helpers.fluency import LanguageModel
from wordfoil.models.helpers.masked_lm import MASKED_LM_SETTING, MaskedLM
from wordfoil.models.helpers.similarity import Similarity

if TYPE_CHECKING:
    from wordfoil.attacks.plan import Plan

_STAND_IN_WORDS = 20


class Kit:
    """Settings, models and word lists for one attack. Each is loaded when it is asked for."""

    def __init__(self, plan: "Plan", has_scores: bool = True) -> None:
        self.plan = plan
        self.language = plan.task.language
        #: False if the victim gives only a label.
        self.has_scores = has_scores
        self.provenance = Provenance()
        #: How many texts to attack side by side, if something other than the victim sets the pace.
        self.texts_at_once: int | None = None
        #: The chat models that the attack or its victim uses.
        self.chats: dict[Role, Chat] = {}

    def setting(self, key: str) -> Any:
        """The value of a dotted key. A run with another value is another run."""
        value = self.provenance.settings[key] = self.unnoted(key)
        return value

    def unnoted(self, key: str) -> Any:
        """The value of a key that names a resource, which is noted once it is loaded."""
        return reduce(getattr, key.split("."), self.plan)

    def member(self, name: str, build: Callable[["Kit"], Any]) -> Any:
        """Build another attack as a part of this one."""
        kit = Kit(self.plan, self.has_scores)
        attack = build(kit)
        self.provenance.include(name, kit.provenance)
        self.chats |= kit.chats
        return attack

    def masked_words(
        self, count: int, key: str = MASKED_LM_SETTING, paper: str | None = None
    ) -> MaskedWords:
        """Candidates: the ``count`` likeliest words by the masked language model."""
        model = self.masked_lm(key, paper)
        return MaskedWords(model, count, self.setting("resources.masked_lm_window"))

    def llm_words(self, count: int) -> LlmWords:
        """Candidates: up to ``count`` substitutes that a chat model proposes."""
        return LlmWords(self.chat("words"), count)

    def chat(self, role: Role) -> Chat:
        chat = self.provenance.note(f"llm_{role}", Chat(self.plan.llm, role))
        self.note_chat(role, chat)
        return chat

    def note_chat(self, role: Role, chat: Chat) -> None:
        self.provenance.note_prompt(role, chat.prompt)
        self.chats[role] = chat
        self.setting("llm.reply_tokens")

    def similarity(self, paper: str | None = None) -> Similarity:
        name = self.plan.resources.similarity
        return self.provenance.note(
            "similarity",
            shared_models.similarity(name, self.plan.resources.similarity_sigmoid),
            _unless_named(name, paper),
        )

    def tagger(self, paper: str | None = None) -> Tagger:
        return self.provenance.note(
            "tagger", shared_models.tagger(self.language, self.plan.resources.tagger), paper
        )

    def language_model(self, paper: str | None = None) -> LanguageModel:
        model = shared_models.language_model(self.plan.resources.language_model)
        return self.provenance.note("language_model", model, paper)

    def synonyms(self, count: int, cosine: float) -> Candidates:
        """Candidates: the ``count`` nearest counter-fitted neighbours with this cosine."""
        paper = "the counter-fitted vectors"
        source = self._word_list("synonyms", self.language.load_synonyms)
        if source is None:
            return self._stand_in("synonyms", paper, min(count, _STAND_IN_WORDS))
        self.provenance.note("synonyms", source, None if isinstance(source, Vectors) else paper)
        return Lookup(partial(source.nearest, count=count, cosine=cosine))

    def sememes(self) -> Candidates:
        """Candidates: the words that share a sense's sememes with a content word."""
        tagger = self.tagger("Flair's tagger")
        source = self._word_list("sememes", self.language.load_sememes)
        if source is None:
            return ContentWords(self._stand_in("sememes", "HowNet", _STAND_IN_WORDS), tagger)
        self.provenance.note("sememes", source, _unless_named(source.name, "HowNet"))
        return LookupByTag(source.alike, tagger)

    def wordnet(self) -> Candidates:
        """Candidates: the word's WordNet synonyms."""
        source = self._word_list("wordnet", self.language.load_wordnet)
        if source is None:
            return self._stand_in("wordnet", "WordNet", _STAND_IN_WORDS)
        return Lookup(self.provenance.note("wordnet", source).synonyms)

    def meaning(self) -> Meaning:
        """A constraint: the edits keep the meaning."""
        wordnet = self.optional_word_list(
            "wordnet", self.language.load_wordnet, "The check of meaning"
        )
        tagger, wordnet = self.tagger(), wordnet and self.provenance.note("wordnet", wordnet)
        model = shared_models.inference(self.plan.resources.inference, self.plan.victim.precision)
        return Meaning(
            tagger,
            wordnet,
            self.provenance.note("inference", model),
            self.setting("constraints.entailment"),
        )

    def masked_lm(self, key: str = MASKED_LM_SETTING, paper: str | None = None) -> MaskedLM:
        name = self.unnoted(key)
        with blaming(key):
            model = shared_models.masked_lm(name, self.plan.victim.precision, self.language)
        return self.provenance.note("masked_lm", model, _unless_named(name, paper))

    def optional_word_list(self, role: str, load: Callable[[str], T], user: str) -> T | None:
        """The list of ``resources.ROLE``, or None with a warning, for a part that can do without.

        ``user`` names that part at the start of the warning.
        """
        location = self.unnoted(f"resources.{role}")
        try:
            return None if location == MASKED_LM else load(location)
        except Unavailable as reason:
            self.provenance.warnings.append(
                f"{user} does without resources.{role}, because {reason}. Name a file there, or "
                f'"{MASKED_LM}" to choose this without the warning.'
            )
            return None

    def _word_list(self, role: str, load: Callable[[str], T]) -> T | None:
        """The list of ``resources.ROLE``, or None if the user chose the masked LM in its place."""
        location = self.unnoted(f"resources.{role}")
        try:
            return None if location == MASKED_LM else load(location)
        except Unavailable as reason:
            attack, url = self.plan.attack, self.language.word_list_urls.get(role)
            cure = (
                f"Download {url} and name that file"
                if url
                else "Install it, or name a JSON file of word lists"
            )
            raise WordfoilError(
                f"The attack {attack} needs a word list, but {reason}. {cure} in "
                f"resources.{role}. To use a masked language model's words instead, which "
                "include opposites, set "
                f'resources.{role} to "{MASKED_LM}". The attacker is then called '
                f"{attack}-{MASKED_LM}."
            ) from reason

    def _stand_in(self, role: str, paper: str, count: int) -> NearWords:
        masked = self.masked_words(count)
        self.provenance.describe(role, MASKED_WORDS, None, paper)
        return NearWords(masked.model, self.similarity(), count, masked.window)


def _unless_named(name: str, paper: str | None) -> str | None:
    return None if paper is None or name.lower().endswith(paper.lower()) else paper
