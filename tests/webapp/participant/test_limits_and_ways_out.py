"""Too many edits, ties, the waiting room's exit, and markup on the researcher's pages."""

import numpy as np
import pytest
from sqlalchemy import update

from tests.crowd.people import Worker
from wordfoil.datasets.texts import LabelledText
from wordfoil.study.editing import drafts
from wordfoil.study.storage.tables import Attempt, Iteration, Participant

PHRASES = "editor.edits=phrase", "editor.max_changed=1"


@pytest.mark.parametrize(
    "edits",
    [
        [{"index": 2 * n, "new": "", "span": 2} for n in range(20_000)],
        [{"index": 0, "new": "so " * 1001}],
        [{"index": 0, "new": "", "span": 10**12}],
    ],
)
def test_too_many_edits_are_refused_before_any_work_on_every_route(sqlite_lab, monkeypatch, edits):
    worker = Worker(sqlite_lab(*PHRASES, "editor.saliency=off").app).begin()
    monkeypatch.setattr(drafts, "editable", lambda *_: pytest.fail("The text was read."))
    asked = {"attempt": worker.state["attempt"], "edits": edits}
    refusals = [
        worker.write("/editor/check", 422, **asked),
        worker.call("/editor/tidying", asked, 422),
        worker.call("/editor/suggestions", {**asked, "index": 1}, 422),
    ]
    if len(edits) == 1:
        refusals.append(worker.call("/editor/word", {"attempt": asked["attempt"], **edits[0]}, 422))
    assert all("1,000 (limits.edited_words)" in refusal["error"] for refusal in refusals)


def test_as_many_edits_as_the_limit_allows_are_checked(sqlite_lab):
    texts = [LabelledText("Good" + " to me," * 600, 1)]
    study = sqlite_lab(*PHRASES, "editor.saliency=off", texts=texts)
    worker = Worker(study.app).begin()
    worker.check({(1 + 2 * n, 2): "" for n in range(500)})
    assert study.rows(Iteration)[-1].text == "Good," + " to me," * 100


@pytest.mark.parametrize("label", [0, 1])
def test_a_tie_fools_nobody_whichever_class_comes_first(sqlite_lab, label):
    study = sqlite_lab(texts=[LabelledText(f"It was {('bad', 'good')[label]}", label)])
    [*_, tied] = Worker(study.app).begin().check({2: "long"})["iterations"]
    assert np.allclose(tied["probabilities"], 0.5)
    assert (tied["fooled"], tied["prediction"]) == (False, label)


def test_someone_who_cannot_wait_is_not_sent_back_to_the_waiting_room(sqlite_lab):
    study = sqlite_lab("editor.max_active=1")
    first, waiting = Worker(study.app).begin(), Worker(study.app).begin()
    assert "I cannot wait" in waiting.page.text
    assert "You have left the queue" in waiting.browser.submit(f"{waiting.home}/leave").text
    first.flip_all()
    assert "You have left the queue" in waiting.reload().text
    assert Worker(waiting.browser).begin().state["started"]  # by their link, if they wish


def test_work_is_offered_again_only_when_it_can_begin(sqlite_lab):
    study = sqlite_lab("editor.max_active=1")
    first, late = Worker(study.app).begin(), Worker(study.app)
    study.execute(update(Participant).filter_by(uid=late.uid).values(status="no_work"))
    assert "There is work for you now" not in late.reload().text
    first.flip_all()
    assert "There is work for you now" in late.reload().text


def test_replay_and_a_persons_page_show_a_text_as_the_worker_saw_it(sqlite_lab):
    texts = [LabelledText("<i>Good</i> &amp; short, sweet, too<br /><script>x</script>", 1)]
    study = sqlite_lab(*PHRASES, texts=texts)
    worker, researcher = Worker(study.app).begin(), study.researcher()
    worker.check({2: ""})
    page = researcher.get(f"/admin/people/{worker.uid}").content.decode()
    assert "Good &amp; short, sweet, too\n&lt;script&gt;x" in page
    page = researcher.get(f"/admin/attempts/{study.rows(Attempt)[0].id}").content.decode()
    assert "Good &amp; short, <del>sweet</del><del>,</del> too\n&lt;script&gt;x" in page
