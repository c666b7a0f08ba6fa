import { parseArgs } from "node:util";
import * as z from "zod";
import { serveSimulator } from "./node.ts";
import { createSimulator } from "./simulator.ts";

const USAGE = `Usage: compacting-chat-simulator [options]

  --port <n>              Port on 127.0.0.1; 0 takes a free one (default: 4010)
  --pace <name>           instant or natural (default: instant)
  --summary-delay <ms>    Wait before a compaction request is answered (default: 0)
  --context-window <n>    Window of every model, in tokens (default: the model's own)
  --help                  Show this text`;

const whole = z.string().regex(/^\d+$/, "expected a whole number").transform(Number);
const flags = z.object({
  port: whole.pipe(z.number().max(65_535)).default(4010),
  pace: z.enum(["instant", "natural"]).optional(),
  "summary-delay": whole.optional(),
  "context-window": whole.pipe(z.number().min(1)).optional(),
});

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: "string" },
      pace: { type: "string" },
      "summary-delay": { type: "string" },
      "context-window": { type: "string" },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(USAGE);

  const { data, error } = flags.safeParse(values);
  if (error) {
    throw new Error(error.issues.map((it) => `--${it.path.join()}: ${it.message}`).join("\n"));
  }
  const simulator = createSimulator({
    pace: data.pace,
    summaryDelayMs: data["summary-delay"],
    contextWindow: data["context-window"],
    keepRequests: 0,
  });
  const { url } = await serveSimulator(simulator, { port: data.port });
  console.log(`Simulated Messages API listening on ${url}`);
}

await main().catch((error: Error) => {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 1;
});
