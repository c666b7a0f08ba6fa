import { indexedDbStorage, serverStorage } from "compacting-chat/storage";
import { isLive } from "../model/is-live.ts";
import { droppableFetch } from "./connection.ts";

export const API = "/api/kitchen";

/** Where chats can be saved. Each place has a list of its own. */
export const PLACES = {
  server: {
    label: "SQLite file",
    storage: serverStorage({ api: API, fetch: droppableFetch }),
  },
  browser: {
    label: "This browser",
    // Apart, since the simulator and the API refuse each other's signatures.
    storage: indexedDbStorage({ name: isLive ? "demo-live" : "demo-simulated" }),
  },
};

export type Place = keyof typeof PLACES;
