"""A chat model's answers to the raters' questions, apart from people's."""

from wordfoil.analysis.results.judge import by_judge
from wordfoil.report.document import Caption, Document
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import counted, listed


def add(data: ReportData, document: Document) -> None:
    if not (found := list(by_judge(data))):
        return
    document.results["judge"] = found
    size = f"n = {counted(sum(one['answers'] for one in found), 'model-labelled answer')}"
    which = [columns.text("Question", "criterion"), columns.text("Model", "judge")]
    named = [{key: one[key] for key in ("criterion", "judge", "model_labelled")} for one in found]
    rows = [
        {"attacker": key, **names, **row}
        for names, one in zip(named, found, strict=True)
        for key, row in one["attacks"].items()
    ]
    if rows:
        document.add_table(
            Caption(
                "model-labelled",
                "A model’s answers (model-labelled)",
                size,
                "A model gave these answers, and they enter none of the results from raters. "
                "Passed is the share of its answers that accept the text on that one "
                "question. The last column counts those that also fooled the victim. Each attacker "
                "is shown on its own texts.",
            ),
            rows,
            *which,
            columns.number("Texts", "n"),
            columns.number("Mean", "mean", 2),
            columns.rate("Passed", "kept"),
            columns.rate("Passed and fooled", "valid_success"),
        )
    compared = [
        names | columns.flat({key: one[key] for key in ("with_people", "among_people")})
        for names, one in zip(named, found, strict=True)
        if one["with_people"]["texts"]
    ]
    if compared:
        document.add_table(
            Caption(
                "model-labelled-agreement",
                "The model’s agreement with people (model-labelled)",
                f"n = {listed(counted(row['with_people_texts'], 'text') for row in compared)}",
                "The model is held against each single rater, and raters against each other, on "
                "the same texts. Agreement is Krippendorff’s α.",
            ),
            compared,
            *which,
            columns.number("Texts", "with_people_texts"),
            columns.number("α with people", "with_people_alpha", 2),
            columns.number("α among people", "among_people_alpha", 2),
            columns.percent("Equal to a rater", "with_people_exact"),
            columns.percent("Raters equal", "among_people_exact"),
        )
    for one in found:
        told = (
            f"{one['judge']} answered the question on {one['criterion']} for "
            f"{counted(one['answers'], 'text')}, with the raters’ instructions and blind to the "
            "source."
        )
        if one["unanswered"]:
            told += f" It gave no answer for {one['unanswered']:,} more."
        document.add_method("Model-labelled answers", told)
