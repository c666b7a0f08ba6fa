import { ApiError } from "./errors.ts";

export interface Model {
  /** The id without `claude-` or a date. */
  name: string;
  contextWindow: number;
  maxOutput: number;
  minCached: number;
  maxImageTokens: number;
  maxMedia: number;
  compaction: boolean;
  systemMessages: boolean;
  prefill: boolean;
  forcedTools: boolean;
  preservesThinking: boolean;
  thinkingTypes: string[];
  showsThinking: boolean;
  /** Whose thinking it reads, besides its own and that of `READ_BY_ALL`. */
  reads: string[];
}

type Traits = Omit<Model, "name">;

const plain: Traits = {
  contextWindow: 1_000_000,
  maxOutput: 128_000,
  minCached: 512,
  maxImageTokens: 4784,
  maxMedia: 600,
  compaction: true,
  systemMessages: true,
  prefill: false,
  forcedTools: true,
  preservesThinking: false,
  thinkingTypes: ["adaptive", "enabled", "disabled"],
  showsThinking: false,
  reads: [],
};
const preserving: Traits = {
  ...plain,
  forcedTools: false,
  preservesThinking: true,
  thinkingTypes: ["adaptive"],
};
const older: Traits = { ...plain, systemMessages: false, minCached: 1024 };
const oldest: Traits = { ...older, showsThinking: true, maxImageTokens: 1568 };

const READ_BY_ALL = ["opus-4-8", "opus-4-7", "opus-4-6", "sonnet-5", "sonnet-4-6", "haiku-4-5"];
const READ_BY_5 = ["fable-5", "mythos-5", "opus-5"];
const READ_BY_5_1 = [...READ_BY_5, "fable-5-1", "mythos-5-1", "opus-5-5"];
const READ_BY_5_2 = [...READ_BY_5_1, "fable-5-2", "mythos-5-2", "sonnet-5-5", "haiku-5-5"];

const MODELS = new Map<string, Traits>(
  Object.entries({
    "opus-5-6": preserving,
    "sonnet-5-6": preserving,
    "fable-5-2": { ...preserving, reads: READ_BY_5_2 },
    "mythos-5-2": { ...preserving, reads: READ_BY_5_2 },
    "fable-5-1": { ...preserving, reads: READ_BY_5_1 },
    "mythos-5-1": { ...preserving, reads: READ_BY_5_1 },
    "opus-5-5": { ...preserving, reads: ["opus-5", "sonnet-5-5", "haiku-5-5"] },
    "sonnet-5-5": {
      ...preserving,
      thinkingTypes: ["adaptive", "between_tools"],
      reads: ["haiku-5-5"],
    },
    "haiku-5-5": { ...preserving, thinkingTypes: ["adaptive", "disabled"], forcedTools: true },
    "fable-5": { ...plain, reads: READ_BY_5 },
    "mythos-5": { ...plain, reads: READ_BY_5 },
    "opus-5": plain,
    "opus-4-8": { ...plain, minCached: 1024 },
    "opus-4-7": { ...older, minCached: 2048 },
    "opus-4-6": { ...oldest, minCached: 4096 },
    "sonnet-5": older,
    "sonnet-4-6": oldest,
    "haiku-4-5": {
      ...oldest,
      contextWindow: 200_000,
      maxOutput: 64_000,
      minCached: 4096,
      maxMedia: 100,
      compaction: false,
      prefill: true,
      thinkingTypes: ["enabled", "disabled"],
    },
  }),
);

/** Bedrock adds a region, a vendor and a revision to the name, and Vertex puts `@` before the date. */
const MODEL_ID = /^(?:(?:[\w-]+\.)?anthropic\.)?claude-(.+?)(?:[-@]\d{8})?(?:-v\d+(?::\d+)?)?$/;

export function findModel(id: string, contextWindow?: number): Model {
  const name = MODEL_ID.exec(id)?.[1] ?? "";
  const traits = MODELS.get(name);
  if (!traits) throw new ApiError({ status: 404, message: `model: ${id}` });
  return { ...traits, name, contextWindow: contextWindow ?? traits.contextWindow };
}

export function preservesThinking(name: string): boolean {
  return MODELS.get(name)?.preservesThinking ?? false;
}

export function canRead(model: Model, author: string): boolean {
  return author === model.name || READ_BY_ALL.includes(author) || model.reads.includes(author);
}

/** The model as the Models API reports it. */
export function describeModel(id: string, model: Model, withCompaction: boolean): object {
  const thinkingTypes = ["adaptive", "between_tools", "disabled", "enabled"].map((type) => [
    type,
    { supported: model.thinkingTypes.includes(type) },
  ]);
  const compaction = { supported: model.compaction };
  const [line = "", ...version] = model.name.split("-");
  return {
    type: "model",
    id,
    display_name: `Claude ${line.charAt(0).toUpperCase()}${line.slice(1)} ${version.join(".")}`,
    created_at: "1970-01-01T00:00:00Z",
    max_input_tokens: model.contextWindow,
    max_tokens: model.maxOutput,
    capabilities: {
      image_input: { supported: true },
      pdf_input: { supported: true },
      thinking: { supported: true, types: Object.fromEntries(thinkingTypes) },
      ...(withCompaction && { compaction: { ...compaction, summarize: compaction } }),
    },
  };
}
