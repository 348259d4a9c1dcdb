// The browser's storage. Each site has a part of its own, named by the start of its keys.

const { site, served } = document.documentElement.dataset;
const FOLDER = new URL(".", document.baseURI).pathname;

export const SITE = site;
export const FOLDER_PREFIX = `ladderdb ${FOLDER} `;
// An exported site may be moved, but a server is known by its address.
const PREFIX = served ? FOLDER_PREFIX : `ladderdb ${SITE} `;
const unsaved = new Map(); // for a browser that allows no storage

export function stored(prefix, name) {
  try {
    return JSON.parse(localStorage.getItem(prefix + name));
  } catch {
    return null;
  }
}

export const recall = (name, otherwise) => unsaved.get(name) ?? stored(PREFIX, name) ?? otherwise;

export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** The prefixes of all that is stored by folder on this host. A server needs no other's. */
export function folderPrefixes() {
  try {
    const keys = served ? [] : Object.keys(localStorage);
    const prefixes = keys.map((key) => /^ladderdb \/\S* /.exec(key)?.[0]);
    return [...new Set(prefixes.filter(Boolean))];
  } catch {
    return [];
  }
}
