"""Gives format 1's sample consent its ``{work}``, so that it is still known for the sample."""

from hashlib import sha256

from wordfoil.study.storage.migrations.old_study import OldStudy

_PAGE = "consent/edit"
_WORK = "write a few\nshort texts and change words in others"
#: Of the sample's words, joined by single spaces.
_SAMPLE_HASH = "7765a361bf3b70c96bef5a5707a43e1117ca06a4ff37fa21aa12b26c18e3de35"


def upgrade(study: OldStudy) -> None:
    if not _is_sample(consent := study.text(f"{_PAGE}.md")):
        return  # the researcher's own words stay as they are
    study.write(f"{_PAGE}.md", consent.replace(_WORK, "{work}"))
    on_one_line = _WORK.replace("\n", " ")
    study.rewrite_records(
        "instructions", lambda pages: pages | {_PAGE: pages[_PAGE].replace(_WORK, on_one_line)}
    )


def _is_sample(text: str) -> bool:
    return sha256(" ".join(text.split()).encode()).hexdigest() == _SAMPLE_HASH
