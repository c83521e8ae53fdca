"""Valid success on only those originals whose label raters confirmed."""

from wordfoil.analysis.data.verdicts import MISMATCH, TIE, UNRATED
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted

KEYS = ("originals",)


def add(data: ReportData, document: Document) -> None:
    verdicts = data.shown.drop_duplicates("text_id")["original_verdict"]
    rated, doubted = (verdicts != UNRATED).sum(), verdicts.isin([TIE, MISMATCH]).sum()
    if not rated or not data.is_rated:
        return
    document.results["originals"] = {"rated": rated, "doubted": doubted}
    document.add_table(
        Caption(
            "success-confirmed",
            "Valid success on the originals that raters confirmed",
            f"n = {counted(data.rates['confirmed'].sum(), 'example')}",
            f"This leaves out {doubted:,} of {counted(rated, 'rated original')}, whose label "
            "raters tied on or contradicted.",
        ),
        data.rates.filter(regex="^confirmed|^provisional").reset_index(names="attacker"),
        columns.number("n", "confirmed"),
        columns.rate("Valid success", "confirmed_valid_success"),
    )
