"""The order of a member's items, and the draw of a sample."""

from collections import Counter, defaultdict
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select, update

from tests.crowd.people import Rater
from tests.crowd.studies import number_of, reviews
from wordfoil.study.panel.ordering import spaced_order
from wordfoil.study.rating import batches, items, sampling
from wordfoil.study.rating.items import Candidate
from wordfoil.study.rating.sampling import Design
from wordfoil.study.runs import stored_runs
from wordfoil.study.status import study_status
from wordfoil.study.storage.tables import Batch, Example, Item, Run


def candidates(sizes):
    """Families with these numbers of items, of which the first is the original."""
    sources = [(f, "attack" if v else "original") for f, n in enumerate(sizes) for v in range(n)]
    return [Candidate(n, str(family), source, 0) for n, (family, source) in enumerate(sources)]


def places_by_family(order):
    places = defaultdict(list)
    for place, item in enumerate(order):
        places[item.family].append(place)
    return list(places.values())


@given(st.lists(st.integers(1, 5), max_size=30), st.integers())
def test_every_item_comes_once_and_no_original_before_its_versions(sizes, seed):
    order = spaced_order(candidates(sizes), Random(seed))
    assert sorted(order) == candidates(sizes)
    assert all(order[places[-1]].source == "original" for places in places_by_family(order))


@given(st.integers(1, 90), st.integers(2, 6), st.integers())
def test_versions_keep_their_distance(originals, versions, seed):
    order = spaced_order(candidates([versions] * originals), Random(seed))
    gaps = [b - a for places in places_by_family(order) for a, b in pairwise(places)]
    assert min(gaps) >= min(originals, max(5, originals // 3))


def test_originals_are_mixed_in_and_not_left_to_the_end():
    order = spaced_order(candidates([3] * 60), Random(0))
    assert sum(item.source == "original" for item in order[:90]) >= 5
    assert sum(item.source != "original" for item in order[120:]) >= 20


@pytest.fixture
def study(sqlite_lab):
    """Two attacks on 30 texts. The first fools the victim on every third, the second on all."""
    made = sqlite_lab('rating.criteria=["sentiment"]', texts=reviews(30))
    made.add_run("beam", "show"), made.add_run("bae", "play")
    fooling = (Example.run_id == 2) | (Example.text_id % 3 == 0)
    made.execute(update(Example).where(fooling).values(outcome="success"))
    with made.study.session() as session:
        items.make_missing(session, written=False)
    return made


def test_each_example_is_as_likely_as_the_next_and_the_runs_are_paired(study):
    texts = Counter()
    with study.study.session() as session:

        def drawn(size, seed):
            frame = sampling.draw(session, items.counted_examples(), Design(size), seed)
            return Counter(entry.text_id for entry in frame if entry.drawn)

        for seed in range(300):
            texts.update(sample := drawn(10, seed))
            assert list(sample.values()) == [2] * 10
        assert drawn(10, 1) == drawn(10, 1) != drawn(10, 2) and drawn(10, 1) < drawn(12, 1)
    assert len(texts) == 30 and all(70 < count / 2 < 130 for count in texts.values())


def test_a_crowd_rates_a_sample_of_successes_without_originals(study):
    admin = study.researcher()
    form = {"run": [1, 2], "texts": "all", "sample": 4, "successes": "on", "no_originals": "on"}
    plan = admin.submit("/admin/rating/plan", **form).text
    assert "up to 4 random successes" in plan and 'name="sample" value="4"' in plan
    for bad in ("0", "four", "1.5", "9" * 30):
        assert admin.submit("/admin/rating/open", **form | {"sample": bad}).status == 400
    for _ in range(2):
        admin.submit("/admin/rating/open", **form)
    assert len(study.rows(Batch)) == 1

    rated = set()
    while texts := Rater(study.app).begin().rate_all():
        rated.update(texts)
    assert Counter(text.split()[1] for text in rated) == {"show": 4, "play": 4}
    assert all(number_of(text) % 3 == 2 for text in rated if "show" in text)
    with study.study.session() as session:
        assert study_status(session, study.study.settings).unbatched == 0
        assert Counter(sampling.strata(session).values()) == {("1", True): 8, ("1", False): 32}

    study.edit_settings('rating.criteria=["sentiment", "detection"]')
    asked = [
        text
        for _ in range(3)
        for text in Rater(study.app, "/rate/detection").begin().rate_all(lambda _: 0)
    ]
    assert any("film" in text for text in asked)


def test_overlapping_batches_and_later_runs_keep_their_frames(study):
    settings = study.study.settings

    def strata(session):
        runs = dict(session.execute(select(Example.id, Example.run_id)).all())
        return Counter((runs[n], place.stratum) for n, place in sampling.strata(session).items())

    with study.study.session() as session:
        for runs, design in (([1, 2], Design(5, successes_only=True)), ([1], Design(6))):
            batches.open_drawn(session, settings, batches.choose(session, settings, runs, design))
        before = {(1, "1+2"): 10, (1, "2"): 20, (2, "1"): 30}
        assert strata(session) == before
        session.rollback()

        later = study.add_run("pwws", "story", 3)
        items.make_missing(session, written=False)
        assert strata(session) == before
        late = batches.late_items(session, settings)
        assert [item.id for item in study.rows(Item, source="pwws")] == sorted(late)[-3:]
        batches.open_drawn(session, settings, batches.Choice([later], late))
        stored_runs.remove(session, settings, session.get(Run, 2))
        assert strata(session) == {(1, "1+2"): 10, (1, "2"): 20, (later, "all"): 3}
        assert len(session.get(Batch, 1).frame) == 10
