"""The experiments of the BeamAttack paper (Fazla et al. 2025), as presets of the grid."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from wordfoil.errors import WordfoilError
from wordfoil.languages.language import Language
from wordfoil.settings.overrides import Overrides

_LOGIT, _LIME = "beam", "beam-lime"
_MASKED_LM = {"resources.masked_lm": "FacebookAI/roberta-large"}
_VICTIMS = ("bilstm", "bert", "roberta")
# Its Table 3: k, b, h and the importance method against each of those victims.
_TABLE_3 = {
    "hn": ((20, 20, 10, _LOGIT), (20, 20, 5, _LIME), (10, 10, 10, _LIME)),
    "pr2": ((25, 50, 30, _LOGIT), (60, 80, 10, _LOGIT), (60, 80, 10, _LOGIT)),
    "fc": ((10, 30, 10, _LOGIT), (10, 30, 10, _LIME), (60, 80, 10, _LOGIT)),
    "rd": ((10, 30, 10, _LOGIT), (10, 10, 10, _LOGIT), (20, 40, 20, _LOGIT)),
    "c19": ((15, 30, 10, _LOGIT), (10, 30, 10, _LOGIT), (40, 60, 10, _LOGIT)),
}


@dataclass(frozen=True, kw_only=True)
class Preset:
    """A grid's attacks and settings. By default, the paper's four attacks with no overrides."""

    attacks: tuple[str, ...] = (_LOGIT, "bert-attack", "deepwordbug", "ensemble")
    overrides: Overrides = field(default_factory=dict)
    varied: tuple[str, ...] = ()
    beams: Mapping[str, tuple[int, int, int, str]] = field(default_factory=dict)

    def for_victim(
        self, label: str, attacks: Sequence[str], language: Language
    ) -> tuple[list[str], Overrides]:
        """The attacks (those given, if any) and the overrides for the victim with this label."""
        names, overrides = list(attacks or self.attacks), dict(self.overrides)
        if not language.is_default:  # the paper's masked LM knows no other
            overrides = {key: value for key, value in overrides.items() if key not in _MASKED_LM}
        if self.beams:
            if label.lower() not in self.beams:
                raise WordfoilError(
                    f"This preset has settings for victims called {', '.join(self.beams)}, and "
                    f"none for {label}. Say which it is, as in --victim bert=NAME."
                )
            *sizes, method = self.beams[label.lower()]
            overrides |= {f"attacks.beam.{k}": n for k, n in zip("kbh", sizes, strict=True)}
            if _LIME not in names:
                names = [method if name == _LOGIT else name for name in names]
        return list(dict.fromkeys(names)), overrides


def _ablation(
    *varied: str, fixed: Overrides | None = None, attacks: Sequence[str] = (_LOGIT,)
) -> Preset:
    return Preset(attacks=tuple(attacks), overrides={**_MASKED_LM, **(fixed or {})}, varied=varied)


PRESETS = {
    **{
        task: Preset(overrides=_MASKED_LM, beams=dict(zip(_VICTIMS, beams, strict=True)))
        for task, beams in _TABLE_3.items()
    },
    "ablate-k": _ablation("attacks.beam.k,attacks.beam.b=10,40,100"),
    "ablate-b": _ablation("attacks.beam.b=30,50,70", fixed={"attacks.beam.k": 40}),
    "ablate-h": _ablation("attacks.beam.h=10,20"),
    "ablate-importance": _ablation(attacks=[_LOGIT, _LIME]),
}
