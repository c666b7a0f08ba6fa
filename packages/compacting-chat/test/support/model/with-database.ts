import { AsyncLocalStorage } from "node:async_hooks";
import { LEASE_MS } from "../../../src/protocol/stored-chat.ts";
import { authorize } from "../database.ts";
import { createRoute } from "../route.ts";
// Loaded ahead, since the route would fetch it on first use, in real time.
import "../../../src/database/recall.ts";
import { isBusy } from "./promises.ts";
import { isEncrypting } from "./real-time.ts";
import { createSqliteDisk } from "./sqlite-disk.ts";

/** How soon the run of an instance that died must end. */
const DEAD_RUN_MS = 30_000;

/** The post that the route is working for. */
const currentPost = new AsyncLocalStorage<any>();

/**
 * Two instances of a route on one database. Here the API's answer waits on a wire to the route,
 * and what the route sends reaches its page at once, unless that connection lags.
 */
export function withDatabase(world, routeOptions) {
  const { sim, client, errors } = world.route;
  const disk = createSqliteDisk(world);
  const instances = [startInstance(), startInstance()];
  const connections = new Set<any>();
  let posts = 0;
  let lastCall: Promise<any> = Promise.resolve();
  /** Until then, a lease or a run may belong to someone who is gone. */
  let abandonedUntil = 0;
  let deadRunUntil = 0;
  const abandon = (ms) => (abandonedUntil = Math.max(abandonedUntil, world.now + ms));

  function startInstance() {
    const instance: any = { isDead: false };
    instance.route = createRoute({
      ...routeOptions,
      authorize,
      database: disk.open(() => (instance.isDead ? "hangs" : disk.fault)),
      client: client.withOptions({ fetch: (url, init) => askApi(instance, url, init) }),
      onError: (error) => errors.push(error),
    });
    return instance;
  }

  function addWire(wire) {
    world.wires.push(wire);
    return () => (world.wires = world.wires.filter((other) => other !== wire));
  }

  /** One at a time, so that the simulator's newest request is this one. */
  async function callApi(url, init) {
    const response = await sim.fetch(url, { ...init, signal: undefined });
    return { request: sim.requests.at(-1), response, text: await response.text() };
  }

  async function askApi(instance, url, init) {
    const { page, kind, runId } = currentPost.getStore();
    const { request, response, text } = await (lastCall = lastCall.then(() => callApi(url, init)));
    if (request.kind === "other") return new Response(text, response);
    const transcript = page.transcripts.get(runId) ?? [];
    // A restart excuses nothing, since the database remembers each run.
    world.calls.push({ kind, runId, request, page, transcript, release: world.release });
    if (!response.ok) return new Response(text, response);

    const frames = text.split(/(?<=\n\n)/);
    const body = new ReadableStream({
      start(stream) {
        const forget = addWire({
          instance,
          runId,
          isSummary: kind === "summary",
          deliver(count) {
            stream.enqueue(new TextEncoder().encode(frames.splice(0, count).join("")));
            if (frames.length > 0) return;
            forget();
            init.signal.removeEventListener("abort", abort);
            stream.close();
          },
        });
        const abort = () => (forget(), stream.error(init.signal.reason));
        if (init.signal.aborted) abort();
        init.signal.addEventListener("abort", abort);
      },
    });
    return new Response(body, response);
  }

  /** The instances take requests in turn, as behind a load balancer. */
  function post(page, init) {
    const instance = instances[posts++ % instances.length];
    const { kind, runId } = JSON.parse(init.body);
    const request = new Request("http://localhost/api/chat", init);
    const answer = currentPost.run({ page, kind, runId }, () => instance.route.handle(request));
    return { instance, answer };
  }

  async function fetch(page, _, init): Promise<Response> {
    if (page.isClosed) return new Promise(() => {});
    init.signal?.throwIfAborted();
    const { kind, name, runId } = JSON.parse(init.body);
    if (kind === "lock") page.leases = { ...page.leases, [name]: init };
    const startsRun = ["reply", "summary", "tool"].includes(kind);
    const copy = { ...init, signal: undefined };
    if (startsRun && world.postsTwice)
      void post(page, copy).answer.then(({ body }) => body.cancel());
    world.postsTwice &&= !startsRun;
    const { instance, answer } = post(page, copy);
    return connect({ page, instance, kind, runId }, answer, init.signal);
  }

  /** Carries one response to its page, until either end leaves or a step cuts it. */
  async function connect(connection, answer, signal) {
    const { promise: broken, resolve: breakWith } = Promise.withResolvers();
    const orBroken = (work) => Promise.race([work, broken.then((error) => Promise.reject(error))]);
    let caughtUp: Promise<void> | undefined;
    let endLag = () => {};
    const onAbort = () => end(signal.reason);
    function end(error) {
      connections.delete(connection);
      signal?.removeEventListener("abort", onAbort);
      endLag();
      breakWith(error);
    }
    connection.cut = () => end(new TypeError("Failed to fetch"));
    connection.hasEnded = () =>
      !world.wires.some(({ runId }) => runId && runId === connection.runId);
    connection.lag = () => {
      caughtUp ??= new Promise((resolve) => {
        const isSummary = connection.kind === "summary";
        const page = connection.kind === "watch" ? undefined : connection.page;
        const forget = addWire({ page, isSummary, isLag: true, deliver: () => endLag() });
        endLag = () => (forget(), (caughtUp = undefined), resolve());
      });
    };
    connections.add(connection);
    signal?.addEventListener("abort", onAbort);

    const reading = answer.then(({ body }) => body?.getReader());
    void broken.then(async () => (await reading)?.cancel());
    const response = await orBroken(answer);
    const reader = await reading;
    if (!reader) return (end(undefined), response);
    const body = new ReadableStream({
      async pull(stream) {
        const { value, done } = await orBroken(reader.read());
        await caughtUp;
        if (!connections.has(connection)) throw await broken;
        if (!done) return stream.enqueue(value);
        stream.close();
        connection.cut();
      },
      cancel: connection.cut,
    });
    return new Response(body, response);
  }

  function isWatching(page) {
    return [...connections].some((each) => each.page === page && each.kind === "watch");
  }

  function cutAll(isLost) {
    for (const connection of connections) if (isLost(connection)) connection.cut();
  }

  return {
    disk,
    fetch,
    isWorking: isEncrypting,
    connections: () => [...connections],
    hasDeadRun: () => world.now < deadRunUntil,
    isRecovering: () => world.now < abandonedUntil || !world.pages.every(isWatching),
    /** One instance dies with all that it was doing, and a new one takes its place. */
    async restart(n) {
      const dead = instances[n % 2];
      dead.isDead = true;
      instances[n % 2] = startInstance();
      const hadWork = world.wires.some(({ instance }) => instance === dead);
      world.wires = world.wires.filter(({ instance }) => instance !== dead);
      cutAll(({ instance }) => instance === dead);
      if (hadWork) abandon(DEAD_RUN_MS);
      // After an outage it may also hold a reply that has ended, and is not saved yet.
      deadRunUntil = abandonedUntil;
      if (hadWork && n % 3 > 0) await world.settle(DEAD_RUN_MS);
    },
    holdsUp: (page) =>
      world.now < abandonedUntil ||
      world.wires.some(({ instance, isSummary }) => instance && !isSummary) ||
      world.pages.some(
        (other) =>
          other !== page && isBusy(other.chat) && other.store.getState().phase !== "waiting",
      ),
    /** A page that closes in good order gives up its leases, as it does on `pagehide`. */
    onPageClosed(page) {
      cutAll((connection) => connection.page === page);
      if (page.vanishes) return void abandon(LEASE_MS);
      for (const init of Object.values<any>(page.leases ?? {})) {
        const body = JSON.stringify({ ...JSON.parse(init.body), kind: "unlock" });
        post(page, { ...init, body, signal: undefined });
      }
    },
    async onSettled() {
      if (disk.fault) abandon(DEAD_RUN_MS);
      await disk.read();
    },
    async close() {
      for (const instance of instances) instance.isDead = true;
      await disk.close();
    },
  };
}
