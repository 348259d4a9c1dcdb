// Asking the server, and the English in which the solver reports what it says.

import { load } from "./shared.js";

export const api = (route, parameters) => load(`api/${route}`, parameters);

export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const VOCABULARIES = {
  children: "children’s words",
  familiar: "familiar words",
  everyday: "everyday words",
  standard: "standard words",
  unblocked: "every word",
  all: "every word",
};
