import { createDisk } from "./disk.ts";

/** A route with no database. It answers at once, and the answer waits on a wire to its page. */
export function noDatabase(world) {
  const { route } = world;
  const kinds = new Map();
  let inRoute = 0;
  let lastPost: Promise<unknown> = Promise.resolve();

  /** One request at a time, so that each API call can be put down to its post. */
  function post(page, url, init) {
    const { kind, runId } = JSON.parse(init.body);
    const transcript = page.transcripts.get(runId) ?? [];
    inRoute++;
    const posted = lastPost.then(async () => {
      const before = route.sim.requests.length;
      const response = await route.fetch(url, { ...init, signal: undefined });
      const text = await response.text();
      const { release, restarts } = world;
      for (const request of route.sim.requests.slice(before)) {
        // Posted again to a route that has restarted, one id gives two devices two replies.
        const isRepeat = world.calls.some((call) => call.runId === runId);
        world.hasTwoReplies ||= isRepeat && world.pages.length > 1;
        world.disk.hasDiverged ||= world.hasTwoReplies;
        world.calls.push({ kind, runId, request, page, transcript, release, restarts });
      }
      return { response, text };
    });
    lastPost = posted.finally(() => inRoute--);
    return posted;
  }

  async function fetch(page, url, init) {
    if (page.isClosed) return new Promise<Response>(() => {});
    const { kind, runId } = JSON.parse(init.body);
    const startsRun = kind !== "rejoin" && kind !== "cancel";
    if (startsRun) kinds.set(runId, kind);
    if (startsRun && world.postsTwice) void post(page, url, init);
    world.postsTwice &&= !startsRun;
    const { response, text } = await post(page, url, init);
    if (!response.ok || !text) return new Response(text || null, response);

    const frames = text.split(/(?<=\n\n)/);
    const body = new ReadableStream({
      start(stream) {
        const wire = {
          page,
          isSummary: kinds.get(runId) === "summary",
          deliver(count) {
            stream.enqueue(new TextEncoder().encode(frames.splice(0, count).join("")));
            if (frames.length === 0) wire.cut();
          },
          cut: () => (forget(), stream.close()),
        };
        function forget() {
          world.wires = world.wires.filter((other) => other !== wire);
          // Node keeps a combined signal for as long as it has a listener, and the world with it.
          init.signal.removeEventListener("abort", forget);
        }
        if (init.signal.aborted || page.isClosed) return;
        world.wires.push(wire);
        init.signal.addEventListener("abort", forget);
      },
    });
    return new Response(body, response);
  }

  return {
    disk: createDisk(),
    fetch,
    isWorking: () => inRoute > 0,
    connections: () => world.wires,
    restart() {
      route.deploy();
      for (const wire of world.wires) wire.cut();
    },
  };
}
