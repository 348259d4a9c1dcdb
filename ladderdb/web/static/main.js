// The solver's page. It shares shared.js and spelling.js with the game, in game/static/.

import { api, counted } from "./api.js";
import { startFinder } from "./finder.js";
import { byId } from "./shared.js";
import { startSolver } from "./solver.js";

api("info").then((info) => {
  byId("about").textContent = info.failed
    ? info.message
    : `${counted(info.words, "word")} from ${info.name}.`;
  startSolver(info);
  startFinder(info);
});
