import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Simulator } from "compacting-chat-simulator";
import { flawsOf } from "../support/api.ts";
import { note } from "../support/check.ts";
import type { Model } from "./model.ts";
import type { Visit } from "./person.ts";

export interface LogReader {
  kinds: string[];
  flaws: string[];
  read(): void;
}

/** Every history that the model was sent was whole, and kept its thinking. */
export function auditHistories(model: Model, log: LogReader, visits: Visit[]): void {
  assert.deepEqual(model.wrongHistories.slice(0, 3), [], "The model got a wrong history.");
  assert.deepEqual(log.flaws.slice(0, 3), [], "A request was refused, or lost thinking.");
  const events = visits.flatMap((visit) => visit.events);
  const losses = events.filter((type) => type === "thinking-dropped" || type === "left-out");
  assert.deepEqual(losses, [], "The hook reported a loss.");
}

/** Empties the simulator's log as the run goes, since it holds every request body. */
export function createLogReader({ requests }: Simulator): LogReader {
  const kinds: string[] = [];
  const flaws: string[] = [];
  function read(): void {
    for (const request of requests.splice(0)) {
      if (request.state === "open") requests.push(request);
      else {
        kinds.push(request.kind);
        flaws.push(...flawsOf(request));
      }
    }
  }
  return { kinds, flaws, read };
}

/** No tool ran twice, and each result tells the truth. Returns the results that are no success. */
export function auditOrders(visits: Visit[], ledger: string): string[] {
  const runs = readFileSync(ledger, "utf8").trimEnd().split("\n");
  const placed = new Set(runs);
  const orders = visits.flatMap((visit) => visit.orders);
  const failures: string[] = [];
  assert.equal(runs.length, placed.size, "A server tool ran twice.");
  for (const { order, result } of orders) {
    const told = JSON.stringify(result);
    if (told.includes("outcome is unknown")) {
      failures.push("unknown");
    } else if (!result?.isError) {
      assert.ok(placed.has(order) && told.includes(`Placed ${order}`), `${order}: ${told}`);
    } else {
      assert.ok(!placed.has(order) && told.includes("could not be saved"), `${order}: ${told}`);
      failures.push("not run");
    }
  }
  note(`Tool calls: ${orders.length} made, ${runs.length} run. Failed: ${tally(failures)}`);
  return failures;
}

export function tally(names: string[]): string {
  const groups = Map.groupBy(names, (name) => name);
  return [...groups].map(([name, { length }]) => `${name} ×${length}`).join(", ") || "none";
}
