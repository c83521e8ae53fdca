"""The topics of the report, one module each.

A topic's module has ``KEYS``, which are its keys of results.json, and ``add(data, document)``,
which computes its numbers and adds them to the document with its sentences, tables and figures.
"""

#: The page's sections, each with the modules of its topics, in the order in which they are run.
#: ``layout`` brings forward the sections that matter most to a study.
CONTENTS = {
    "Methods": ["runs", "participants", "rating_design", "changes", "statistical_methods"],
    "Success and its cost": [
        "ranking",
        "success",
        "success_by_column",
        "queries",
        "comparisons",
        "confirmed_originals",
        "budgets",
        "time_taken",
    ],
    "What raters saw": [
        "quality",
        "kept_meaning",
        "correlations",
        "noticed_changes",
        "agreement",
        "panel",
        "stability",
        "other_criteria",
    ],
    "Differences between attackers": ["differences", "effect_sizes"],
    "The words that changed": ["word_rules", "words", "parts_of_speech"],
    "Where the victim breaks": ["accuracy", "slices", "accuracy_tables", "relied_words"],
    "Rules that fool it": ["rules"],
    "Is the next version better?": ["next_version"],
    "Automatic measures": ["grammar", "bodega", "perplexity", "transfer"],
    "What a model saw (model-labelled)": ["judge"],
    "How people attack": ["practice", "strategies", "suggestions"],
    "Who took part": ["attrition", "planned_size"],
    "For the paper": ["paper_table", "paper_methods"],
}
