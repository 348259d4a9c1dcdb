// The teacher's page is made by the server. Only printing needs a script.

document.getElementById("print")?.addEventListener("click", () => print());
