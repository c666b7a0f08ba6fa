import { drain, mountChat } from "./chat.tsx";
import { png } from "./files.ts";
import { browserTool, call, createRoute, thinking } from "./route.ts";

const search = { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} };

/** The route that the sample chat was held with. */
export function sampleRoute(options = {}) {
  return createRoute({
    authorize: () => ({ id: "cook" }),
    system: ({ setup = "cook" }) => `You are a ${setup}.`,
    instructions: "Be brief.",
    tools: [
      { type: "web_search_20250305", name: "web_search" },
      browserTool("look"),
      { ...browserTool("order"), run: () => "Ordered." },
    ],
    needsApproval: ["order"],
    ...options,
  });
}

/** A chat with a record of every kind and a seal of every kind. It ends at an open approval. */
export async function holdSampleChat(route = sampleRoute()) {
  const { sim } = route;
  const tab = mountChat(route, { id: "sample", tools: { look: () => "Leeks" } });
  const { chat, turns } = tab;

  sim.reply("a1");
  await chat.sendMessage({ text: "q1 🍲", files: [png()] });
  await chat.switchSetup("baker");
  sim.reply({ stopReason: "refusal" });
  await chat.sendMessage("refused");
  await turns(2);
  const answer = chat.messageIds.at(-1)!;
  sim.reply("another a2");
  await chat.regenerate();
  chat.switchBranch(answer);

  sim.reply({ content: [thinking(), call("look")] });
  await turns(3);
  await chat.compact({ keepTurns: 1 });
  route.deploy({ model: "claude-sonnet-5-5" });
  await turns(4);
  route.deploy({ model: "claude-opus-5-5" });
  sim.reply({ content: ["Looking.", call("look")] });
  sim.reply({ content: [] });
  await chat.sendMessage("look");

  sim.reply({ content: [thinking(), search, call("order")] });
  const asked = chat.sendMessage("q5");
  void chat.sendMessage("queued");
  void chat.sendMessage({ text: "cancelled", id: "cancelled" });
  chat.cancelQueued("cancelled");
  await asked;
  await drain();
  return { ...tab, route };
}
