"""The models, word lists and settings from which an attack is built."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from wordfoil.attacks.candidates.listed import ContentWords, Lookup, LookupByTag
from wordfoil.attacks.candidates.predicted import MaskedWords, NearWords
from wordfoil.attacks.candidates.substitutes import Substitutes
from wordfoil.attacks.candidates.thesaurus import Thesaurus
from wordfoil.attacks.constraints.meaning import Meaning
from wordfoil.attacks.constraints.part_of_speech import KeepsItsTag
from wordfoil.attacks.constraints.similar import Similar
from wordfoil.attacks.engine import shared_models
from wordfoil.attacks.engine.provenance import MASKED_WORDS, Provenance, T
from wordfoil.attacks.engine.recipe import Attack, Candidates, Recipe
from wordfoil.attacks.engine.recording import recorded
from wordfoil.attacks.settings import MASKED_LM, CommonPlan
from wordfoil.attacks.substitutes import files
from wordfoil.attacks.substitutes.writer import ListWriter
from wordfoil.datasets.labels import are_unnamed
from wordfoil.errors import SettingError, WordfoilError, blaming
from wordfoil.languages.downloads import Unavailable
from wordfoil.languages.tagger import Tagger
from wordfoil.languages.word_lists import Vectors
from wordfoil.models.chat.chat import Chat
from wordfoil.models.chat.settings import Role
from wordfoil.models.helpers.fluency import LanguageModel
from wordfoil.models.helpers.masked_lm import MASKED_LM_SETTING, MaskedLM
from wordfoil.models.helpers.similarity import Encoder, Similarity

_STAND_IN_WORDS = 20


class Kit:
    """What an attack's function gets: it loads models and word lists, and records which were used.

    Several methods take ``paper``, the resource that the attack's authors used. The results then
    say that wordfoil's stands in for it.

    Example:
        >>> def likely_words(kit):
        ...     return Recipe(candidates=kit.masked_words(20), search=Greedy(by_deletion))
        >>> result = wordfoil.attack("A great film", attack=likely_words)
        >>> result.resources["masked_lm"]["name"]
        'distilbert/distilroberta-base'
    """

    def __init__(self, plan: CommonPlan, has_scores: bool = True) -> None:
        self.provenance = Provenance()
        #: The shared settings. A run records each one that is read here.
        self.settings = recorded(plan, self.provenance.settings)
        #: The same without the record, for what a run stores in another way, such as its models.
        self.plan = plan
        self.language = plan.task.language
        #: False if the victim gives only a label.
        self.has_scores = has_scores
        #: How many texts to attack side by side, if something other than the victim sets the pace.
        self.texts_at_once: int | None = None
        #: The chat models that the attack or its victim uses.
        self.chats: dict[Role, Chat] = {}
        #: The attacks that this one is made of, by name.
        self.members: dict[str, Attack] = {}
        #: The lists that the attack or a member takes words from. A text without one is left.
        self.lists: Substitutes | None = None

    def add_member(self, name: str, build: Callable[["Kit"], Attack]) -> None:
        """Build another attack as a part of this one, with a kit of its own."""
        kit = Kit(self.plan, self.has_scores)
        self.members[name] = build(kit)
        self.provenance.include(name, kit.provenance)
        self.chats |= kit.chats
        self.lists = self.lists or kit.lists

    def masked_words(
        self, count: int, model_name: str | None = None, paper: str | None = None
    ) -> MaskedWords:
        """Candidates: the ``count`` words that a masked language model finds likeliest."""
        model = self._masked_lm(model_name, paper)
        return MaskedWords(model, count, self.settings.resources.masked_lm_window)

    @property
    def has_substitutes(self) -> bool:
        """Whether the settings name a file of lists of substitutes, or a model to write them."""
        return bool(self.plan.resources.substitutes) or self.plan.llm.has("words")

    def substitutes(self) -> Substitutes:
        """Candidates: each text's list, from ``resources.substitutes`` or else a chat model."""
        if not self.has_substitutes:
            raise SettingError(
                files.SETTING,
                f"the attack {self.plan.attack} needs a list of substitutes for each text. Name a "
                "file of lists here, or have a large chat model write them, by setting llm.model "
                "and llm.url. The command wordfoil substitutes makes them ahead of time.",
            )
        if self.lists is None:
            named = self.plan.resources.substitutes
            source = files.ListFile(self.plan) if named else self.list_writer()
            longest = self.settings.limits.replacement_characters
            self.lists = Substitutes(self.provenance.note("substitutes", source), longest)
            self.language.is_known_word("")  # loads the dictionary, which is no text's time
        return self.lists

    def list_writer(self) -> ListWriter:
        """The chat model that writes lists of substitutes."""
        if are_unnamed(labels := self.plan.task.labels):
            self.provenance.warnings.append(
                "The chat model that writes substitutes must keep each text's label, but the "
                "classes have only numbers. Give them telling names in task.labels."
            )
        return ListWriter(self.chat("words"), labels)

    def llm_words(self, count: int) -> Substitutes:
        """Candidates: the first ``count`` words at each place of a text's list of substitutes."""
        return replace(self.substitutes(), count=count)

    def chat(self, role: Role) -> Chat:
        """The chat model that plays this role."""
        chat = self.provenance.note(f"llm_{role}", Chat(self.plan.llm, role))
        self.note_chat(role, chat)
        return chat

    def note_chat(self, role: Role, chat: Chat) -> None:
        """Record what decides a chat model's replies, apart from the model itself."""
        self.provenance.note_prompt(role, chat.prompt)
        self.chats[role] = chat
        self.provenance.settings["llm.reply_tokens"] = self.plan.llm.reply_tokens

    def similarity(self, paper: str | None = None) -> Similarity:
        """The model that scores how alike two texts are: ``resources.similarity``."""
        name = self.plan.resources.similarity
        return self.provenance.note(
            "similarity",
            shared_models.similarity(name, self.plan.resources.similarity_sigmoid),
            _unless_named(name, paper),
        )

    def tagger(self, paper: str | None = None) -> Tagger:
        """The part-of-speech tagger: ``resources.tagger``."""
        return self.provenance.note(
            "tagger", shared_models.tagger(self.language, self.plan.resources.tagger), paper
        )

    def language_model(self, paper: str | None = None) -> LanguageModel:
        """The model that scores how fluent a text is: ``resources.language_model``."""
        if not (name := self.plan.resources.language_model):
            raise SettingError(
                "resources.language_model",
                f"the attack {self.plan.attack} needs a left-to-right language model. Name one "
                f"that knows {self.language.name}.",
            )
        model = shared_models.language_model(name)
        return self.provenance.note("language_model", model, paper)

    def synonyms(self, count: int, cosine: float) -> Candidates:
        """Candidates: the ``count`` nearest counter-fitted neighbours, of at least this cosine."""
        paper = "the counter-fitted vectors"
        source = self._word_list(
            "synonyms", self.plan.resources.synonyms, self.language.load_synonyms
        )
        if source is None:
            return self._stand_in("synonyms", paper, min(count, _STAND_IN_WORDS))
        self.provenance.note("synonyms", source, None if isinstance(source, Vectors) else paper)
        return Lookup(partial(source.nearest, count=count, cosine=cosine))

    def sememes(self) -> Candidates:
        """Candidates: the words that share a sense's sememes with a content word."""
        tagger = self.tagger("Flair's tagger")
        source = self._word_list("sememes", self.plan.resources.sememes, self.language.load_sememes)
        if source is None:
            return ContentWords(self._stand_in("sememes", "HowNet", _STAND_IN_WORDS), tagger)
        self.provenance.note("sememes", source, _unless_named(source.name, "HowNet"))
        return LookupByTag(source.alike, tagger)

    def wordnet(self) -> Candidates:
        """Candidates: the word's WordNet synonyms."""
        source = self._word_list("wordnet", self.plan.resources.wordnet, self.language.load_wordnet)
        if source is None:
            return self._stand_in("wordnet", "WordNet", _STAND_IN_WORDS)
        return Lookup(self.provenance.note("wordnet", source).synonyms)

    def thesaurus(self, count: int, meaning: Meaning, encoder: Encoder) -> Thesaurus:
        """Candidates: the ``count`` nearest in meaning, from the masked LM and the synonyms."""
        location, load = self.plan.resources.synonyms, self.language.load_synonyms
        source = self._optional_word_list("synonyms", location, load, "The thesaurus")
        listed = source and partial(
            self.provenance.note("synonyms", source).nearest, count=8, cosine=0.5
        )
        return Thesaurus(self._masked_lm(), listed or (lambda _: []), meaning, encoder, count)

    def meaning(self) -> Meaning:
        """The constraint that edits keep the text's meaning."""
        location, load = self.plan.resources.wordnet, self.language.load_wordnet
        wordnet = self._optional_word_list("wordnet", location, load, "The check of meaning")
        tagger, wordnet = self.tagger(), wordnet and self.provenance.note("wordnet", wordnet)
        model = shared_models.inference(self.plan.resources.inference, self.plan.victim.precision)
        self.provenance.note("inference", model)
        return Meaning(tagger, wordnet, model, self.settings.constraints.entailment)

    def exact_part_of_speech(self) -> KeepsItsTag:
        """The constraint that a new word has the old one's tag, by the best tagger installed."""
        if not (name := self.plan.resources.best_tagger or self.language.models.tagger):
            raise SettingError(
                "constraints.part_of_speech",
                f"it needs a tagger, and none for {self.language.name} is installed. Name a spaCy "
                "model in resources.tagger, or turn this off.",
            )
        tagger = shared_models.tagger(self.language, name)
        return KeepsItsTag(self.provenance.note("context_tagger", tagger))

    def kept_similar(
        self, recipe: Recipe, threshold: float, window: int | None = None, to_original: bool = True
    ) -> Recipe:
        """The recipe with a ``Similar`` constraint, whose model also chooses among successes.

        A threshold of 0 leaves the recipe as it is, and loads no model.
        """
        if not threshold:
            return recipe
        model = self.similarity("the Universal Sentence Encoder")
        similar = Similar(model, threshold, window, to_original)
        return replace(recipe, constraints=[*recipe.constraints, similar], similarity=model)

    def _masked_lm(self, name: str | None = None, paper: str | None = None) -> MaskedLM:
        name = self.plan.resources.masked_lm if name is None else name
        with blaming(MASKED_LM_SETTING):
            model = shared_models.masked_lm(name, self.plan.victim.precision, self.language)
        return self.provenance.note("masked_lm", model, _unless_named(name, paper))

    def _optional_word_list(
        self, role: str, location: str, load: Callable[[str], T], user: str
    ) -> T | None:
        """The word list, or None with a warning that ``user``, a part, does without it."""
        if not (location or self.language.is_default):  # there is no default to miss
            return None
        try:
            return None if location == MASKED_LM else load(location)
        except Unavailable as reason:
            self.provenance.warnings.append(
                f"{user} does without resources.{role}, because {reason}. Name a file there, or "
                f'"{MASKED_LM}" to choose this without the warning.'
            )
            return None

    def _word_list(self, role: str, location: str, load: Callable[[str], T]) -> T | None:
        """The word list, or None if the user chose the masked LM in its place."""
        try:
            return None if location == MASKED_LM else load(location)
        except Unavailable as reason:
            attack, url = self.plan.attack, self.language.word_list_urls.get(role)
            cure = (
                f"Download {url} and name that file"
                if url
                else "Install it, or name a JSON file of word lists"
                if self.language.is_default
                else f"Name a JSON file that gives {self.language.name} words their substitutes"
            )
            raise WordfoilError(
                f"The attack {attack} needs a word list, but {reason}. {cure} in "
                f"resources.{role}. To use a masked language model's words instead, which "
                "include opposites, set "
                f'resources.{role} to "{MASKED_LM}". The attacker is then called '
                f"{attack}-{MASKED_LM}."
            ) from reason

    def _stand_in(self, role: str, paper: str, count: int) -> NearWords:
        """Candidates from the masked language model, in place of a word list."""
        masked = self.masked_words(count)
        self.provenance.describe(role, MASKED_WORDS, None, paper)
        return NearWords(masked.model, self.similarity(), count, masked.window)


def _unless_named(name: str, paper: str | None) -> str | None:
    """The paper's resource, or None if that is the very one that ``name`` names."""
    return None if paper is None or name.lower().endswith(paper.lower()) else paper
