export interface PartialInput {
  write(json: string): void;
  /** What has been parsed so far, as an object that no later write changes. */
  read(): unknown;
  close(): void;
}

/** Parses a tool's input as it streams. Each fragment is read once, however long the input gets. */
export function createPartialInput(onGrow: () => void): PartialInput {
  let value: unknown = {};
  let pending = "";
  let isClosed = false;
  let wake = (): void => {};

  async function* fragments(): AsyncGenerator<string> {
    while (!isClosed) {
      const text = pending;
      pending = "";
      if (text) yield text;
      else {
        const { promise: more, resolve } = Promise.withResolvers<void>();
        wake = resolve;
        await more;
      }
    }
  }

  async function follow(): Promise<void> {
    // Loaded on demand: many chats have no tools.
    const { parse } = await import("jsonriver");
    for await (value of parse(fragments())) if (!isClosed) onGrow();
  }
  // This is for painting alone: the finished block comes from the server.
  follow().catch(() => {});

  return {
    write(json) {
      pending += json;
      wake();
    },
    read: () => snapshot(value),
    close() {
      isClosed = true;
      wake();
    },
  };
}

/** The parser changes only the last member of each level, so only those are copied. */
function snapshot(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.length > 0 ? value.with(-1, snapshot(value.at(-1))) : [];
  const members = Object.entries(value);
  // Keys that are integers sort first, so among those the last one written is unknown.
  const open = /^\d/.test(members[0]?.[0] ?? "") ? members : members.slice(-1);
  return { ...value, ...Object.fromEntries(open.map(([key, each]) => [key, snapshot(each)])) };
}
