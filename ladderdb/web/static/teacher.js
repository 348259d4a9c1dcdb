// The teacher's page is made by the server. Only printing needs a script.

const form = document.querySelector("form");
let isEdited = false;

form.addEventListener("input", () => {
  isEdited = true;
});

// Edits must reach the sheet before it is printed, so then the server sends it back to #print.
form.elements.print?.addEventListener("click", (event) => {
  if (isEdited) return;
  event.preventDefault();
  print();
});

function printIfAsked() {
  if (location.hash !== "#print") return;
  history.replaceState(null, "", "#sheet");
  print();
}

addEventListener("load", printIfAsked);
addEventListener("hashchange", printIfAsked);
