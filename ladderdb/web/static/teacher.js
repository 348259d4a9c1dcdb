// The teacher's page is made by the server. This prints it, and starts the download of its PDF.

const form = document.querySelector("form");
let isEdited = false;

form.addEventListener("input", ({ target }) => {
  isEdited = true;
  // Whoever corrects a word wants it on the sheet.
  if (target.name === "entry") target.parentElement.querySelector("[name=tick]").checked = true;
});

// Edits must reach the sheet before it is printed, so then the server sends it back to #print.
form.elements.print?.addEventListener("click", (event) => {
  if (isEdited) return;
  event.preventDefault();
  print();
});

/** Print or download, if the address ends in #print or #pdf. A bookmark of it will do neither. */
function doWhatWasAsked() {
  const asked = location.hash;
  if (asked !== "#print" && asked !== "#pdf") return;
  history.replaceState(null, "", `${location.pathname}${location.search}#sheet`);
  if (asked === "#print") print();
  else document.querySelector("#pdf a")?.click();
}

addEventListener("load", doWhatWasAsked);
addEventListener("hashchange", doWhatWasAsked);
