import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import type { ChatHandlerOptions } from "compacting-chat/server";
import { z } from "zod";

export const tools: ChatHandlerOptions["tools"] = [
  // With no `run`, it runs in the browser, which knows the person's time zone.
  {
    name: "read_clock",
    description: "Reads the local time in the user's kitchen.",
    input_schema: { type: "object", properties: {} },
  },
  betaZodTool({
    name: "order_groceries",
    description: "Orders groceries from a pretend shop.",
    inputSchema: z.object({ items: z.array(z.string()).min(1) }),
    run: ({ items }) =>
      `Ordered ${items.length} items. The shop is pretend, so nothing is charged or delivered.`,
  }),
];
