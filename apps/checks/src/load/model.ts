import type { Script, SimulatedRequest, StreamEvent } from "compacting-chat-simulator";
import { dialogue, say, tag, type Tag, tagsIn } from "./dialogue.ts";

const REQUESTS_PER_FAULT = 15;

/** By then a reply has shown its text or its call, and a summary is written. */
const nearTheEnd = ({ type }: StreamEvent): boolean => type === "message_delta";
/** Inside the text of a reply. Shorter streams fail near their end instead. */
const midway = (event: StreamEvent, index: number): boolean => index === 12 || nearTheEnd(event);

export const FAULTS: Record<string, Script> = {
  "429": { error: { status: 429, headers: { "retry-after": "1" } } },
  "529": { error: { status: 529 } },
  "error event": { fail: { at: midway, with: "error" } },
  "closed early": { fail: { at: nearTheEnd, with: "close" } },
  "reset at the start": { fail: { at: 1, with: "reset" } },
  "reset midway": { fail: { at: midway, with: "reset" } },
  "stall before the response": { hold: "response" },
  "stall midway": { hold: midway },
};

export interface Model {
  respond: (request: SimulatedRequest) => Script;
  /** The name of each fault that was injected. */
  faults: string[];
  /** Histories that lacked a message, repeated one or held another chat's. */
  wrongHistories: string[];
  /** Requests for a reply or a summary that had been asked for before. */
  repeats: { earlier: Call; later: Call }[];
}

export interface Call {
  what: string;
  /** The `name` of the route that asked. */
  route: string | undefined;
  at: number;
}

/** Plays the model's part in the dialogue, judges each history that it is sent, and fails at times. */
export function createModel(toInject: Record<string, Script> = {}): Model {
  const faults: string[] = [];
  const wrongHistories: string[] = [];
  const repeats: Model["repeats"] = [];
  const calls = new Map<string, Call>();
  const names = Object.keys(toInject);
  let requests = 0;

  function respond(request: SimulatedRequest): Script {
    const heard = tagsIn(JSON.stringify(request.body.messages, withoutEchoes));
    const { chat, turn } = heard.at(-1)!;
    const whole = dialogue(chat, turn);
    const history = heard.map(tag).join("");
    if (history !== whole.slice(0, heard.length).map(tag).join("")) wrongHistories.push(history);
    const what = `${request.kind} after ${tag(heard.at(-1)!)}`;
    const call = { what, route: request.headers["x-route"], at: performance.now() };
    const earlier = calls.get(what);
    if (earlier) repeats.push({ earlier, later: call });
    calls.set(what, call);
    // A summary lists the tags that it covers, so that the judging goes on after a swap.
    const script = request.kind === "summary" ? { text: history } : reply(whole[heard.length]);

    if (names.length === 0 || ++requests % REQUESTS_PER_FAULT !== 0) return script;
    const fault = names[faults.length % names.length]!;
    faults.push(fault);
    return { ...script, ...toInject[fault] };
  }
  return { respond, faults, wrongHistories, repeats };
}

function reply(next: Tag | undefined): Script {
  if (!next) return { text: "This turn has had its answer." };
  if (next.part !== "order") return { text: say(next) };
  const call = { type: "tool_use", name: "place_order", input: { order: say(next) } };
  return { content: [{ type: "thinking" }, call] };
}

/** A tool's result repeats the tag of its call. */
function withoutEchoes(_key: string, value: { type?: string } | null): unknown {
  return value?.type === "tool_result" ? undefined : value;
}
