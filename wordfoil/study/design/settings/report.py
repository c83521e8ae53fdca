"""What the report measures."""

from pydantic import Field

from wordfoil.languages.language import Language, load_language
from wordfoil.settings.addresses import WebAddress
from wordfoil.settings.group import SettingsGroup


class ReportSettings(SettingsGroup):
    """What the report measures. What a model measures is cached, so it is paid for once."""

    attackers: list[str] = Field(default=[])
    """The runs to report, by their keys in `results.json` (`beam`, `beam#2`).

    Empty means all that attacked the study's victim.
    """
    split_by: str = ""
    """Another column of the file of texts, such as `topic`, by which to split the main table."""
    as_published: bool = False
    """Compute the ANOVA, Cohen's d and the correlations as Mozes et al. (2021) did, with examples
    treated as independent. This is for comparing with their tables, and overstates certainty."""
    max_minutes: float = Field(default=2, ge=0)
    """Time that one report spends on each model's measure; the next goes on. 0 is no limit."""
    grammar: bool = True
    """Count grammar errors with LanguageTool."""
    grammar_server: WebAddress = ""
    """A LanguageTool server's address. Empty downloads and starts one, which needs Java 17."""
    grammar_language: str = load_language().models.grammar
    """The language that LanguageTool checks. At this default, or empty, it is `task.language`."""
    bodega: bool = True
    """Measure the semantic part of the BODEGA score with the similarity model."""
    perplexity: bool = True
    """Measure the successes' perplexity with `resources.language_model`."""
    parts_of_speech: bool = True
    """Tag the texts, to see which parts of speech were changed."""
    saliency: bool = True
    """Have the victim work out saliency: of the words that it relies on, and where workers'
    attempts did not store it."""
    rules: bool = True
    """Have the victim try the substitutions that recur in successes on other texts."""
    max_queries: int = Field(default=5000, ge=50)
    """The most texts that the victim is asked about for its words, and again for the rules."""
    ask_remote: bool = False
    """Allow those queries also if the victim is an endpoint or a chat model, which may charge."""
    second_victim: str = ""
    """Another classifier, named like the victim, to see which examples fool it too, and what it
    has fixed or broken."""
    max_examples: int = Field(default=2000, ge=0)
    """Examples in the page's browser. The statistics always use all of them."""

    def grammar_code(self, language: Language) -> str:
        """LanguageTool's code for a study in this language, or "" if it cannot check that."""
        from wordfoil.languages.grammar import grammar_code

        chosen, default = self.grammar_language, load_language()
        is_unfit = chosen.partition("-")[0] == default.primary and not language.is_default
        follows = is_unfit or chosen in ("", default.models.grammar)
        return grammar_code(language) if follows else chosen
