import { race } from "./race.tsx";

declare global {
  /** Any library's app, for the comparisons. */
  var contender: typeof race;
  /** Our hook and components, for what is measured on them alone. Needs `?lab`. */
  var lab: typeof import("./lab.tsx");
  var ready: Promise<void>;
}

async function load(): Promise<void> {
  if (location.search === "?lab") globalThis.lab = await import("./lab.tsx");
  else globalThis.contender = race;
}

globalThis.ready = load();
