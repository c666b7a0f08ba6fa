import * as v from "valibot";

// What the schemas of several kinds of request have in common.

/** Postgres cannot store the character 0. */
export const name = v.pipe(v.string(), v.maxLength(512), v.excludes("\0", "holds a NUL"));

export const scope = {
  chatId: v.optional(name, ""),
  setup: v.optional(name),
  body: v.optional(v.record(v.string(), v.unknown())),
};
