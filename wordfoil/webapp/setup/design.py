"""Step 3: who attacks, and who rates."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from wordfoil.attacks.registry import attacks_for
from wordfoil.study.creation import new_settings
from wordfoil.study.design.presets import CONDITIONS, DESIGNS, EVALUATION
from wordfoil.webapp.setup import plan, texts
from wordfoil.webapp.setup.state import state

blueprint = Blueprint("design", __name__, url_prefix="/setup/design")


@blueprint.get("")
def page() -> ResponseReturnValue:
    return render_template(
        "setup/design.html", designs=DESIGNS, conditions=CONDITIONS, attacks=_attacks()
    )


@blueprint.post("")
def confirm() -> ResponseReturnValue:
    now = state()
    form, now.outline = now.forms["design"], None
    for name, known in (("conditions", CONDITIONS), ("attacks", _attacks())):
        form[name] = [one for one in known if one in request.form.getlist(name)]
    if (design := now.value("design", "design")) not in DESIGNS:
        return now.refuse("design", "design", "Choose a design.")
    if design == EVALUATION:
        del form["design"]  # whoever comes back to this step has left that design again
        return texts.begin_again(now, has_results=True)
    if design == "conditions" and len(form["conditions"]) < 2:
        return now.refuse("design", "conditions", "Choose two or more conditions to compare.")
    if design in ("published", "rating") and not form["attacks"]:
        return now.refuse("design", "attacks", "Choose at least one attack.")
    for name in ("title", "noun", "subject"):
        if not now.value("design", name).strip():
            return now.refuse("design", name, "Please fill this in.")
    return now.start("design", "design", "plan", lambda progress: plan.work_out(now, progress))


def _attacks() -> list[str]:
    settings = new_settings(["negative", "positive"], state().overrides)
    return attacks_for(settings.task.language, settings.resources)
