"""A chat model answers the raters' questions. It sees what they see, and never the source."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.models.chat.chat import Chat
from wordfoil.models.chat.choosing import Choice
from wordfoil.models.chat.prompts import as_data
from wordfoil.models.chat.replies import Replies
from wordfoil.progress import Progress, silent
from wordfoil.study.design.documents import Documents, instructions_page
from wordfoil.study.design.settings import Settings
from wordfoil.study.rating import items
from wordfoil.study.storage.change_log import note
from wordfoil.study.storage.database import in_steps, writing
from wordfoil.study.storage.tables import Item, Judgment
from wordfoil.text import as_read


class Judge:
    """A chat model that answers one criterion's question, with the raters' instructions."""

    def __init__(self, settings: Settings, documents: Documents, criterion: str) -> None:
        self.criterion, self.question = criterion, settings.known_criteria[criterion]
        self.chat = Chat(settings.llm, "judge")
        self._choice = Choice(list(self.question.answers.values()), numbered=self.question.ordered)
        instructions = documents.page(instructions_page(criterion)).strip()
        if not (language := settings.task.language).is_default:
            # Told nothing, a model may mark a text down for not being in the prompt's language.
            instructions += (
                f"\n\nThe texts are meant to be in {language.name} ({language.code}). Read them as "
                "a native speaker would, and give your answer exactly as it is worded below."
            )
        self._told = {
            "instructions": instructions,
            "question": self.question.text,
            "answers": self._choice.wording,
        }
        self.prompt = self.chat.prompt.filled(text="{text}", **self._told)
        digest = sha256(f"{self.chat.revision} {self.prompt}".encode()).hexdigest()
        self.name = f"{self.chat.name}@{digest[:8]}"

    def record(self) -> dict[str, object]:
        """What the study's log says of this judge."""
        left_out = {"fields_left_out": sorted(self.chat.left_out)} if self.chat.left_out else {}
        return {"judge": self.name, "prompt": self.prompt, **left_out}

    def answers(self, screens: Sequence[Mapping[str, str | None]]) -> list[float | None]:
        """The model's answer to each screen of texts as a stored value; None if it gave none."""
        titles = {"context": "Context", "first": "First text"}
        titles["text"] = "Second text" if self.question.paired else "Text"
        requests = []
        for screen in screens:
            lines = (
                f"{title}: {as_data(as_read(shown))}"
                for part, title in titles.items()
                if (shown := screen.get(part))
            )
            prompt = self.chat.prompt.filled(text="\n".join(lines), **self._told)
            requests.append(self._choice.request(prompt))
        places = map(self._choice.chosen, self.chat.ask_each(requests))
        return [None if place is None else list(self.question.answers)[place] for place in places]


def to_judge(
    session: Session, settings: Settings, judge: Judge, sample: int | None, rated: bool
) -> list[int]:
    """The ids of the items to judge, in a seeded order so that any first few are a fair sample."""
    items.make_missing(session, settings.rating.written_texts)
    counted = items.items_of(session, settings, items.counted_examples())
    given = items.ratings_given(session)
    found = [
        item.id
        for item in items.describe(session)
        if item.id in counted
        and items.applies(item, judge.question.paired)
        and (given[item.id, judge.criterion] or not rated)
    ]
    return sorted(found, key=lambda n: sha256(f"{settings.seed} {n}".encode()).digest())[:sample]


def judge_items(
    session: Session,
    settings: Settings,
    judge: Judge,
    item_ids: Sequence[int],
    progress: Progress = silent,
) -> list[float | None]:
    """Store the judge's answer for each item that lacks one. Returns the answers to them all."""
    own = {"criterion": judge.criterion, "judge": judge.name}
    stored = select(Judgment.item_id, Judgment.value).filter_by(**own)
    # One that gave no answer is asked again, which is free unless a setting has changed.
    done = set(session.scalars(stored.where(Judgment.value.is_not(None))))
    waiting = [item_id for item_id in item_ids if item_id not in done]
    count = len(item_ids) - len(waiting)
    for some in in_steps(session, waiting, judge.chat.at_once):
        progress(f"Judging {judge.criterion}", count, len(item_ids))
        shown = session.scalars(select(Item).where(Item.id.in_(some))).all()
        screens = {item.uid: items.texts_shown(session, judge.question, item) for item in shown}
        session.rollback()  # no transaction spans inference
        values = dict(zip(screens, judge.answers(list(screens.values())), strict=True))
        with writing(session):
            note(session, f"judge of {judge.criterion}", judge.record())
            # Meanwhile a worker may have withdrawn, or another command been quicker.
            remaining = session.execute(select(Item.id, Item.uid).where(Item.uid.in_(values))).all()
            for item_id, uid in remaining:
                known = session.scalar(select(Judgment).filter_by(item_id=item_id, **own))
                if known is None:
                    session.add(Judgment(item_id=item_id, value=values[uid], **own))
                elif known.value is None:
                    known.value = values[uid]
        if len(remaining) < len(values):
            Replies(settings.llm.folder).forget()
        count += len(some)
    wanted = set(item_ids)
    return [value for item_id, value in session.execute(stored) if item_id in wanted]
