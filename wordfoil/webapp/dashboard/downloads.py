"""The report, the data, and the files that a recruitment platform takes."""

import json
import shutil
from collections.abc import Callable, Iterable
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

from flask import (
    Blueprint,
    Response,
    abort,
    flash,
    redirect,
    render_template,
    request,
    send_file,
    send_from_directory,
    url_for,
)
from flask.typing import ResponseReturnValue

from wordfoil.errors import WordfoilError
from wordfoil.leftovers import draft_folder
from wordfoil.study.design.money import rate_text
from wordfoil.study.participants import payments
from wordfoil.study.participants.copies import without_withdrawn
from wordfoil.study.prolific.client import Prolific, has_token
from wordfoil.study.prolific.submissions import submissions_of
from wordfoil.webapp import headers, links
from wordfoil.webapp.site import site
from wordfoil.wording import counted, listed

blueprint = Blueprint("downloads", __name__)

_MOST_LINKS = 10_000
_RESULTS = "results.json"

_Read = TypeVar("_Read")


@blueprint.get("/downloads")
def page() -> ResponseReturnValue:
    session = site().session
    due = payments.bonuses_due(session, site().settings, _valid_successes())
    return render_template(
        "admin/downloads.html",
        due=[sum(one.cents.values()) for one in due],
        rate=rate_text(site().settings.recruitment.bonus),
        bonus_files=payments.bonus_files(session),
        blocked=len(payments.block_list(session)),
        link_names=_private_link_names(),
    )


@blueprint.get("/report/")
def report() -> ResponseReturnValue:
    html, results = _from_fresh_report(
        lambda folder: [(folder / name).read_text("utf-8") for name in ("index.html", _RESULTS)]
    )
    # Only here: the file on disk goes to people who have no dashboard.
    back = f'<a class="back" href="{url_for("admin.overview.page")}">Back to the dashboard</a>'
    if _awaits_the_victim(json.loads(results)):
        offer = url_for("admin.attacks.page", _anchor="probe")
        back += f'<a class="back" href="{offer}">Find words and rules ·&nbsp;</a>'
    html = html.replace("<!--dashboard-->", back, 1)
    return html, {"Content-Security-Policy": headers.policy_for(html)}


@blueprint.get("/report/<path:name>")
def report_file(name: str) -> ResponseReturnValue:
    return send_from_directory(site().study.folder.resolve() / "report", name, as_attachment=True)


@blueprint.get("/downloads/report.zip")
def report_archive() -> ResponseReturnValue:
    return _from_fresh_report(partial(_zipped, name="report"))


@blueprint.get("/downloads/<any(jsonl, csv, hf):kind>.zip")
def export(kind: str) -> ResponseReturnValue:
    def exported() -> Response:
        with draft_folder(site().study.folder, "download") as scratch:
            folder = scratch.resolve() / "data"
            site().commands.run("export", str(folder), f"--format={kind}")
            return _zipped(folder, f"data-{kind}")

    return without_withdrawn(site().study, exported)


@blueprint.get("/downloads/block-list.txt")
def block_list() -> ResponseReturnValue:
    return _lines(payments.block_list(site().session), "block-list.txt")


@blueprint.post("/downloads/links")
def private_links() -> ResponseReturnValue:
    name, count = request.form.get("link", ""), request.form.get("count", 0, type=int)
    if name not in _private_link_names() or not 0 < count <= _MOST_LINKS:
        raise WordfoilError(f"Choose a part of the study, and from 1 to {_MOST_LINKS:,} links.")
    if (address := links.address()) is None:
        raise WordfoilError("The tunnel has no address at the moment. Try again once it has one.")
    urls = (address + links.private_path(site().secrets, name) for _ in range(count))
    return _lines(urls, f"links-{name}.txt")


@blueprint.post("/downloads/bonuses")
def list_bonuses() -> ResponseReturnValue:
    settings = site().settings
    if not settings.recruitment.bonus:
        raise WordfoilError("Set recruitment.bonus in study.toml first.")
    due = payments.bonuses_due(site().session, settings, _valid_successes())
    studies = {one.study_id or "" for one in due if one.platform == "prolific"}
    people = _people_on_prolific(studies)
    due, unknown = payments.known_to_prolific(due, people)
    if files := payments.list_bonuses(site().session, due):
        flash(f"The ledger below has {counted(files, 'new file')}. Pay each file once.")
    elif not unknown:
        flash("Every bonus that is due is in the ledger already.")
    if unknown:
        flash(
            f"Prolific has no submission from {listed(one.payee for one in unknown)}, and would "
            "refuse a file with such an id, so their bonus is not listed. If an id is made up, "
            "exclude that person.",
            "warning",
        )
    if any(one.platform == "prolific" and one.study_id not in people for one in due):
        cause = "your account does not have their study" if has_token() else "there is no token"
        flash(
            f"Some ids could not be checked with Prolific, because {cause}. If Prolific refuses "
            "a file, remove the lines of people who have no submission there.",
            "warning",
        )
    return redirect(url_for(".page"), 303)


@blueprint.get("/downloads/bonuses-<int(max=2147483647):number>.csv")
def bonus_file(number: int) -> ResponseReturnValue:
    lines = payments.bonus_lines(site().session, number) or abort(404)
    return _lines(lines, f"bonuses-{number}.csv")


def _people_on_prolific(study_ids: set[str]) -> dict[str, set[str]]:
    """The participant ids of these studies and of the workers' present one, given a token."""
    if not (study_ids and has_token()):
        return {}
    site().session.rollback()  # no transaction spans a call to Prolific
    try:
        found = submissions_of(Prolific(), study_ids | {site().settings.recruitment.edit.study_id})
    except WordfoilError as error:
        raise WordfoilError(
            f"Nothing was listed, because the workers' ids could not be checked. {error}"
        ) from error
    return {study: {row.participant_id for row in rows} for study, rows in found.items()}


def _valid_successes() -> set[int]:
    from wordfoil.analysis.data.results_so_far import valid_success_ids

    return valid_success_ids(site().study, only_people=True)


def _private_link_names() -> list[str]:
    settings = site().settings
    names = settings.open_links
    return [n for n in names if settings.recruitment.link(n).platform in ("open", "private")]


def _awaits_the_victim(results: dict[str, Any]) -> bool:
    """Whether the report's words or rules need answers that the victim has not yet given."""
    topics = results["victim"]["words"], results["rules"]
    return any(found and not found["complete"] for found in topics)


def _from_fresh_report(read: Callable[[Path], _Read]) -> _Read:
    """Make the report, and return what ``read`` takes from its folder."""

    def made_and_read() -> _Read:
        site().commands.run("report", "--no-measure")
        try:
            return read(site().study.folder / "report")
        except FileNotFoundError:
            raise WordfoilError("The report was deleted meanwhile. Please open it again.") from None

    return without_withdrawn(site().study, made_and_read)


def _lines(lines: Iterable[str], name: str) -> Response:
    content = "".join(f"{line}\n" for line in lines).encode()
    return send_file(BytesIO(content), as_attachment=True, download_name=name)


def _zipped(folder: Path, name: str) -> Response:
    with draft_folder(site().study.folder, "download") as scratch:
        archive = Path(shutil.make_archive(str(scratch / name), "zip", folder))
        content = BytesIO(archive.read_bytes())
    return send_file(content, as_attachment=True, download_name=archive.name)
