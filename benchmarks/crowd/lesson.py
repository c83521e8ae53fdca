"""A whole lesson of simulated students at one address, on the sample texts with the real victim."""

import argparse
import json
import random
import sys
import tempfile
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from benchmarks.markdown import show_table
from tests.crowd.lesson import PROJECTOR, TEACHER, Student, Teacher
from tests.crowd.people import Browser
from tests.crowd.studies import Lab
from wordfoil.study.demo import sample_reviews
from wordfoil.study.design.presets import CLASS, overrides_for
from wordfoil.study.design.settings import Settings
from wordfoil.study.lesson import tries
from wordfoil.study.storage.tables import Example, Rating

CHECK_SECONDS, ANSWER_SECONDS, ARRIVAL_SECONDS = 10, 5, 20
#: How often a phone asks for the stage, and the teacher's two screens for their pages.
PHONE_SECONDS, SCREEN_SECONDS = 3, 2
#: By the text's label. A student tries harmless words first, so a text takes several checks.
WORDS = (
    ["plain", "long", "simple", "wonderful", "superb", "delightful"],
    ["plain", "long", "simple", "dreadful", "boring", "awful"],
)


class Room:
    """The class's requests, each with its time. Nothing is ever sent again."""

    def __init__(self, address):
        self.address, self.seconds, self.errors = address, defaultdict(list), []
        self.ended = threading.Event()
        #: When the teacher began each phase.
        self.moved_at = {}

    def timed(self, kind, request, *arguments, **options):
        start = time.perf_counter()
        result = request(*arguments, **options)
        self.seconds[kind].append(time.perf_counter() - start)
        return result

    def play(self, role, *arguments):
        try:
            role(self, *arguments)
        except Exception as error:
            self.errors.append(repr(error)[:300])


class Phone:
    """One student, who makes the requests that their pages make."""

    def __init__(self, room, number):
        self.room, self.chance = room, random.Random(number)
        time.sleep(self.chance.uniform(0, ARRIVAL_SECONDS))
        self.student = room.timed("Joining", Student, Browser(room.address), f"Student {number}")
        self.phase = "editing"
        for work in (self.edit, self.rate):
            try:
                work()
            except AssertionError as error:
                # A request that crosses the teacher's click is told so, and the page follows.
                if error.args[0][1] != 409 or self.ask_phase() == self.phase:
                    raise
            while self.stays(PHONE_SECONDS):
                pass
            self.phase = self.ask_phase()
            page = room.timed("The next phase's page", self.student.reload)
            assert page.status == 200, page.text
            room.seconds["From the teacher's click to that page"].append(
                time.perf_counter() - room.moved_at[self.phase]
            )

    def ask_phase(self):
        """The class's phase. The rating has several stages."""
        stage = self.room.timed("Asking for the stage", lambda: self.student.stage)
        return stage if stage in ("editing", "results") else "rating"

    def stays(self, seconds):
        """Wait, as the page asks for the stage. Returns False once the class has moved on."""
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            time.sleep(min(left, PHONE_SECONDS))
            if self.ask_phase() != self.phase:
                return False
            assert not self.room.ended.is_set(), "the phone never followed"
        return True

    def edit(self):
        student, timed = self.student, self.room.timed
        while not student.state.get("ended"):
            edits = {}
            places = self.chance.sample(range(len(student.words)), len(WORDS[0]))
            for place, word in zip(places, WORDS[student.state["label"]], strict=True):
                if not self.stays(CHECK_SECONDS):
                    return
                edits[place] = word
                typed = {"attempt": student.state["attempt"], "index": place, "new": word}
                timed("A typed word", student.call, "/editor/word", typed)
                timed("A check", student.check, edits)
                for _ in range(5):
                    if timed("Colours", student.saliency, student.state["checked"])["done"]:
                        break
                    time.sleep(0.25)
                if student.state["iterations"][-1]["fooled"]:
                    break
            timed("Handing a text in", student.move_on)

    def rate(self):
        student, timed = self.student, self.room.timed
        timed("Dealing a share", student.resume)
        while student.view["token"]:
            if not self.stays(ANSWER_SECONDS):
                return
            timed("An answer", student.answer, self.chance.randint(1, 5))
        student.write("/rating/finish")


def watch(room, password, path):
    teacher = Teacher(room.address, password)
    while not room.ended.wait(SCREEN_SECONDS):
        room.timed(
            "The projector" if path == PROJECTOR else "The teacher's page", teacher.look, path
        )


def teach(room, study, editing_seconds):
    """Lead the lesson. Returns the seconds that the attacks took, or None if they did not end."""
    teacher = Teacher(room.address, study.study.secrets().admin_password)
    start, attacked = time.monotonic(), None
    while time.monotonic() < start + editing_seconds:
        time.sleep(SCREEN_SECONDS)
        with study.study.session() as session:
            left = tries.texts_left(session, study.study.settings)
        if attacked is None and not any(left.values()):
            attacked = time.monotonic() - start
    rating_seconds = (study.study.settings.rating.texts_per_rater + 3) * ANSWER_SECONDS
    for phase, seconds in (("rating", rating_seconds), ("results", 4 * PHONE_SECONDS)):
        teacher.allow_all()
        room.moved_at[phase] = time.perf_counter()
        room.timed("Moving everyone on", teacher.move_on)
        time.sleep(seconds)
    print(f"The projector: {teacher.projected()}")
    return attacked


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--seconds", type=int, default=180, help="for fooling the victim")
    arguments = parser.parse_args()
    design = overrides_for(CLASS, (), Settings())
    with tempfile.TemporaryDirectory() as scratch:
        settings = [f"{key}={json.dumps(value)}" for key, value in design.items()]
        study = Lab(Path(scratch) / "study", sample_reviews(), settings)
        try:
            room, password = Room(study.serve().url), study.study.secrets().admin_password
            with ThreadPoolExecutor(arguments.students + 2) as pool:
                for path in (PROJECTOR, TEACHER):
                    pool.submit(room.play, watch, password, path)
                for number in range(arguments.students):
                    pool.submit(room.play, Phone, number)
                try:
                    attacked = teach(room, study, arguments.seconds)
                finally:
                    room.ended.set()
            examples, ratings = len(study.rows(Example)), len(study.rows(Rating))
        finally:
            study.close()
    show_table(
        "Step|Count|Median, ms|95th percentile, ms|Slowest, ms",
        (
            [kind, len(times), *(f"{1000 * s:.0f}" for s in np.percentile(times, [50, 95, 100]))]
            for kind, times in room.seconds.items()
        ),
    )
    print(f"{arguments.students} students, {examples} examples, {ratings} ratings.")
    print(f"The attacks ended after {attacked:.0f} s." if attacked else "The attacks did not end.")
    print(f"Limits met and errors: {len(room.errors)} (target 0)", *room.errors[:5], sep="\n  ")
    sys.exit(bool(room.errors) or not attacked)


if __name__ == "__main__":
    main()
