"""The exit survey. Nobody has to answer it to get their code."""

from collections.abc import Mapping

from sqlalchemy.orm import Session

from wordfoil.study.design.settings import Settings
from wordfoil.study.questions.survey import SurveyKind
from wordfoil.study.storage.tables import Participant, now
from wordfoil.study.storage.tables.participants import SurveyAnswer


def questions_for(participant: Participant, settings: Settings) -> dict[str, SurveyKind]:
    """The survey's questions that this participant is still to be asked, by name."""
    if participant.status != "finished" or participant.surveyed_at:
        return {}
    group = "workers" if participant.role == "editor" else "raters"
    return {name: q.kind() for name, q in settings.survey.items() if q.ask in ("all", group)}


def record(
    session: Session, settings: Settings, participant: Participant, given: Mapping[str, str]
) -> None:
    """Store a participant's answers to the survey. A second call stores nothing."""
    for name, question in questions_for(participant, settings).items():
        participant.surveyed_at = now()
        answer, value = question.stored(given.get(name, ""))
        if answer:
            fields = {"name": name, "question": question.text, "answer": answer, "value": value}
            session.add(SurveyAnswer(participant_id=participant.id, **fields))
