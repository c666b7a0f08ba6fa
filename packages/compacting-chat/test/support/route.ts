import Anthropic from "@anthropic-ai/sdk";
import { createSimulator } from "compacting-chat-simulator";
import { createChatHandler } from "compacting-chat/server";

export const SECRET = "a test secret that is long enough to use";

/** The real route and SDK in front of a simulator. Thinking that does not fit is an error. */
export function createRoute(options: any = {}, simulatorOptions = {}) {
  const sim = createSimulator(simulatorOptions);
  const client = new Anthropic({
    apiKey: "test",
    baseURL: "http://127.0.0.1",
    fetch: sim.fetch,
    // jsdom looks like a browser to the SDK.
    dangerouslyAllowBrowser: true,
  });
  const errors: any[] = [];
  const usage: any[] = [];
  /** What the browser posted, parsed. */
  const posts: any[] = [];
  let handler;

  /** Replaces the handler, as a new release of the app would. */
  function deploy(changes = {}) {
    options = { ...options, ...changes };
    handler = createChatHandler({
      client,
      model: "claude-opus-5-5",
      system: "You help plan recipes.",
      secret: SECRET,
      authorize: "public",
      thinkingMismatch: "error",
      onError: (error) => errors.push(error),
      onUsage: (report) => usage.push(report),
      ...options,
    });
  }
  deploy();

  const handle = (request: Request): Promise<Response> => handler(request);
  function fetch(url, init) {
    posts.push({ ...JSON.parse(init.body), headers: new Headers(init.headers) });
    return handle(new Request(new URL(url, "http://localhost"), init));
  }
  function post(body, headers = {}, init = {}) {
    return handle(
      new Request("http://localhost/api/chat", {
        method: "POST",
        headers: { "content-type": "application/json", ...headers },
        body: typeof body === "string" ? body : JSON.stringify(body),
        ...init,
      }),
    );
  }

  const ofKind = (kind) => sim.requests.filter((request) => request.kind === kind) as any[];
  return {
    sim,
    client,
    errors,
    usage,
    posts,
    deploy,
    handle,
    fetch,
    post,
    replies: () => ofKind("reply"),
    summaries: () => ofKind("summary"),
    /** The messages of the latest reply request that reached the API, one short line each. */
    sent: () => outline(ofKind("reply").at(-1).body.messages),
    /** Requests that the API refused, or in which it dropped thinking. */
    faults: () =>
      sim.requests
        .filter(({ status, response }) => status === 400 || response?.input_transformations?.length)
        .map(({ error, response }) => error?.message ?? response?.input_transformations),
  };
}

/** Text as it is, other blocks by type in brackets, thinking not at all. */
export function outline(messages) {
  return messages.map(({ role, content }) => {
    const blocks = content
      .filter(({ type }) => !type.endsWith("thinking"))
      .map((block) => (block.type === "text" ? block.text : `[${block.type}]`));
    return (role === "system" ? "system: " : "") + blocks.join(" ");
  });
}

export function thinkingIn({ body }) {
  return body.messages.flatMap(({ content }) =>
    content.filter(({ type }) => type.endsWith("thinking")),
  );
}

export async function eventsOf(response: Response) {
  const lines = (await response.text()).split("\n").filter((line) => line.startsWith("data: "));
  return lines.map((line) => JSON.parse(line.slice(6)));
}

export const call = (name, input = {}) => ({ type: "tool_use", name, input });
export const thinking = (text = "") => ({ type: "thinking", thinking: text });
export const browserTool = (name) => ({ name, input_schema: { type: "object" } });

/** An API error that asks for a retry without a wait. */
export const failure = (status, fields = {}) => ({
  error: { status, headers: { "retry-after": "0" }, ...fields },
});

/** Picks the nth delta of a kind, for `hold` and `fail`. */
export function delta(type, nth = 1) {
  let count = 0;
  return (event) => event.delta?.type === type && ++count === nth;
}

export const words = (tokens) => "word".repeat(tokens);
