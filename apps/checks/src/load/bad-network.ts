const REQUESTS_PER_DROP = 5;
const MOMENTS = ["on the way there", "before the answer", "within the answer"] as const;
const MAX_CHUNKS = 3;

export interface BadNetwork {
  fetch: typeof fetch;
  /** When each dropped connection broke. */
  drops: string[];
  countRequests: () => number;
}

/** Breaks every fifth connection, whatever it carries. The route sees its socket close. */
export function createBadNetwork(): BadNetwork {
  const drops: string[] = [];
  let requests = 0;

  async function send(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    if (++requests % REQUESTS_PER_DROP !== 0) return fetch(url, init);
    const moment = MOMENTS[drops.length % MOMENTS.length]!;
    const chunks = 1 + (Math.floor(drops.length / MOMENTS.length) % MAX_CHUNKS);
    drops.push(moment);
    if (moment === "on the way there") throw new TypeError("fetch failed");
    const response = await fetch(url, init);
    if (moment === "within the answer") return cutAt(chunks, response);
    await response.body?.cancel();
    throw new TypeError("fetch failed");
  }

  return { fetch: send, drops, countRequests: () => requests };
}

/** Loses the nth chunk and all after it. A shorter body breaks in place of its end. */
function cutAt(nth: number, response: Response): Response {
  let seen = 0;
  const cutter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if (++seen === nth) throw new TypeError("terminated");
      output.enqueue(chunk);
    },
    flush() {
      throw new TypeError("terminated");
    },
  });
  return new Response(response.body?.pipeThrough(cutter), response);
}
