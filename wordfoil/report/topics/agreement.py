"""How far raters agreed with each other."""

from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted, listed, number

KEYS = ("agreement",)

#: Krippendorff's own least alpha for drawing even tentative conclusions.
_TENTATIVE = 0.667


def add(data: ReportData, document: Document) -> None:
    found = data.agreement
    document.results["agreement"] = found.to_dict("index")
    if found.empty and not data.settings.open_links:  # nobody is asked, so nothing is missing
        return
    alphas = found["alpha"].dropna()
    if unknown := sorted({*data.settings.rating.criteria, *found.index} - set(alphas.index)):
        document.add_gap(
            f"Agreement on {listed(unknown)}",
            "it needs texts with two ratings, and ratings that are not all the same.",
        )
    if found.empty:
        return
    document.add_table(
        Caption(
            "agreement",
            "Agreement between raters",
            f"n = {counted(found['ratings'].sum(), 'rating')}",
            "Krippendorff’s α is 1 for full agreement and 0 for chance; brackets hold 95% "
            "intervals. It describes single ratings; the mean of several is more reliable.",
        ),
        found.reset_index(names="criterion"),
        columns.text("Criterion", "criterion"),
        columns.text("Scale", "level"),
        columns.number("Ratings", "ratings"),
        columns.number("Texts rated twice or more", "texts"),
        columns.percent("Same answer", "exact"),
        columns.estimate("α", "alpha", digits=3),
    )
    if each := listed(f"{number(alpha)} for {name}" for name, alpha in alphas.items()):
        told = f"Raters’ agreement (Krippendorff’s α) was {each}."
        if weak := listed(alphas.index[alphas < _TENTATIVE]):
            told += f" For {weak} that is below {_TENTATIVE}, the usual floor for single ratings."
        document.add_finding(told, tested=False)
