import assert from "node:assert/strict";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { type Api, startApi } from "../support/api.ts";
import { openChat, transcriptOf } from "../support/chat.ts";
import { note, stopwatch } from "../support/check.ts";
import { post } from "./post.ts";
import { mib, startRoute } from "./route.ts";

const HEAP_CAP_MIB = 128;
/** The heap's cap leaves out buffers and Node itself. */
const RESIDENT_CAP_MIB = 512;
const MAX_SECONDS = 5;
const PDF_MB = 19;

interface Upload {
  name: string;
  opening: string;
  /** Repeated for `sizeMib`. */
  filling: string;
  sizeMib: number;
  hasLength: boolean;
  refusal: [status: number, reason: RegExp];
}

type Shape = Omit<Upload, "hasLength">;

const SHAPES: Shape[] = [
  {
    name: "text",
    opening: '{"messages":[{"role":"user","content":"',
    filling: "a",
    sizeMib: 1024,
    refusal: [413, /body-too-large/],
  },
  { name: "nested arrays", opening: "", filling: "[", sizeMib: 30, refusal: [400, /levels deep/] },
  {
    name: "nested objects",
    opening: "",
    filling: '{"body":',
    sizeMib: 30,
    refusal: [400, /levels deep/],
  },
  { name: "empty objects", opening: "[", filling: "{} ,", sizeMib: 30, refusal: [413, /values/] },
  {
    name: "keys in `body`",
    opening: '{"body":{',
    filling: '"key":0,',
    sizeMib: 19,
    refusal: [413, /values/],
  },
];

export async function checkBodies(): Promise<void> {
  await using api = await startApi();
  await using route = await startRoute({ apiUrl: api.url, heapCapMib: HEAP_CAP_MIB });
  const idle = await route.stats();

  for (const shape of SHAPES) {
    for (const hasLength of [true, false]) await assertRefused(route.url, { ...shape, hasLength });
  }
  const { peakMib } = await route.stats();
  note(`Peak resident ${mib(peakMib)}, from ${mib(idle.peakMib)} at the start`);
  assert.ok(peakMib < RESIDENT_CAP_MIB, "The route took too much memory.");
  assert.equal(api.sim.requests.length, 0, "A refused body reached the API.");

  await assertPdfsTakeTurns(api, route.url);

  const chat = openChat(route.url);
  api.sim.reply("Still here.");
  await chat.getState().sendMessage("Hello");
  assert.deepEqual(transcriptOf(chat), ["Hello", "Still here."]);
}

/** Two requests that the heap cannot hold together: the second is told to come back. */
async function assertPdfsTakeTurns({ sim }: Api, origin: string): Promise<void> {
  const data = btoa("%PDF".padEnd(PDF_MB * 1e6));
  const pdf = { type: "document", source: { type: "base64", media_type: "application/pdf", data } };
  // The curly quote makes the request's text take two bytes a character.
  const content = [pdf, { type: "text", text: "What’s in it?" }];
  const body = JSON.stringify({ messages: [{ role: "user", content }] });
  const headers = { "content-type": "application/json" };
  const send = (): Promise<Response> =>
    fetch(`${origin}/api/chat`, { method: "POST", headers, body });

  const reply = sim.reply({ hold: "response" });
  const first = await send();
  await reply.held;
  assert.equal((await send()).status, 503);
  reply.release();
  assert.match(await first.text(), /"type":"end"/);
  assert.match(await (await send()).text(), /"type":"end"/);
  note(`Two ${PDF_MB} MB PDFs at once: the second got a 503, and was served after the first`);
}

async function assertRefused(origin: string, upload: Upload): Promise<void> {
  const { name, opening, filling, sizeMib, hasLength, refusal } = upload;
  const chunks = [opening, ...Array<Buffer>(sizeMib).fill(Buffer.alloc(2 ** 20, filling))];
  const length = opening.length + sizeMib * 2 ** 20;
  const elapsed = stopwatch();
  const request = post(origin, hasLength ? { "content-length": length } : {});
  Readable.from(chunks).pipe(request);
  const [response] = (await once(request, "response")) as [IncomingMessage];
  const answer = JSON.stringify(await json(response));
  const seconds = elapsed();
  request.destroy();

  const label = `${sizeMib} MiB of ${name}, ${hasLength ? "with" : "without"} a length`;
  note(`${label}: ${response.statusCode} in ${(seconds * 1000).toFixed(0)} ms`);
  assert.equal(response.statusCode, refusal[0], label);
  assert.match(answer, refusal[1]);
  assert.ok(seconds < MAX_SECONDS, `${label} was refused too slowly.`);
}
