// The survey is sent for good, so only its buttons send it. A browser would also on Enter at an answer.

document.querySelector(".survey").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.type !== "radio") return;
  event.preventDefault();
  event.target.checked = true;
});
