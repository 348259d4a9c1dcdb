// The solver's page. It shares shared.js and spelling.js with the game, in game/static/.

import { startFinder } from "./finder.js";
import { api, byId, counted } from "./shared.js";
import { startSolver } from "./solver.js";

const info = await api("info");

byId("about").textContent = info.failed
  ? info.message
  : `${counted(info.words, "word")} from ${info.name}.`;
startSolver(info);
startFinder(info);
