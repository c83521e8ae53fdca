// Opens the folded parts: the one that a link names, and all of them on request or for printing.

const folds = [...document.querySelectorAll("details")];
const unfold = /** @type {HTMLElement} */ (document.querySelector(".unfold"));
/** @type {HTMLDetailsElement[]} */
let openedToPrint = [];

function openLinked() {
  const linked = document.querySelector("details:target");
  if (linked instanceof HTMLDetailsElement) {
    linked.open = true;
    linked.scrollIntoView();
  }
}

addEventListener("hashchange", openLinked);
addEventListener("load", openLinked);
addEventListener("beforeprint", () => {
  openedToPrint = [...openedToPrint, ...folds.filter((fold) => !fold.open)];
  for (const fold of openedToPrint) fold.open = true;
});
addEventListener("afterprint", () => {
  for (const fold of openedToPrint.splice(0)) fold.open = false;
});
unfold.addEventListener("click", () => {
  const opening = unfold.textContent === "Unfold all";
  for (const fold of folds) fold.open = opening;
  unfold.textContent = opening ? "Fold all" : "Unfold all";
});
unfold.hidden = false;
