import { startFinder } from "./finder.js";
import { startGame } from "./game.js";
import { api, byId, counted } from "./shared.js";
import { startSolver } from "./solver.js";

const playing = location.pathname.endsWith("/play");
const info = await api("info");

byId(playing ? "play" : "solver").hidden = false;
byId(playing ? "to-play" : "to-solver").setAttribute("aria-current", "page");
byId("about").textContent = info.failed
  ? info.message
  : `${counted(info.words, "word")} from ${info.name}.`;

(playing ? startGame : startSolver)(info);
startFinder();
