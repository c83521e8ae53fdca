"""A simulated class: students on their phones, and the teacher."""

import re

from tests.crowd.people import Rater, Worker, researcher

TEACHER, PROJECTOR = "/admin/class", "/admin/class/projector"


class Student(Worker, Rater):
    """A worker who joins by name, and who rates once the teacher has moved on."""

    def __init__(self, where, name, link="/edit"):
        Worker.__init__(self, where, link)
        self.page = self.browser.submit(f"{self.home}/join", name=name)
        if 'id="work"' in self.page.text:
            self.state = self.call("/editor")

    @property
    def stage(self):
        return self.call("/stage")["stage"]

    def rate_share(self, judge=lambda text: 4):
        """Follow the class to the rating, and answer all there is. Returns the texts."""
        return self.resume().rate_all(judge) if 'id="question"' in self.reload().text else []


class Teacher:
    def __init__(self, where, password):
        self.browser = researcher(where, password)

    def look(self, path=TEACHER):
        page = self.browser.get(path)
        assert page.status == 200, page.text
        return page.text

    def button(self, id):
        """The name and the value of a button on the teacher's page."""
        return dict(
            [re.search(rf'id="{id}"[^>]* name="(\w+)" value="([^"]*)"', self.look()).groups()]
        )

    def send(self, action, **fields):
        assert self.browser.submit(f"{TEACHER}/{action}", **fields).status == 200

    def move_on(self):
        self.send("move-on", **self.button("move-on"))

    def allow_all(self):
        for kind in ("names", "texts"):
            self.send("decide", **self.button(f"allow-{kind}"))

    def projected(self, query=""):
        """All that the projector's page holds, with each tag as a space."""
        return " ".join(re.sub(r"<[^>]*>", " ", self.look(PROJECTOR + query)).split())
