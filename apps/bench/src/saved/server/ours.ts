import Anthropic from "@anthropic-ai/sdk";
import { SECRET } from "checks/src/support/processes.ts";
import { postgresDatabase } from "compacting-chat/postgres";
import { createChatHandler } from "compacting-chat/server";
import type { Pool } from "pg";
import { prose } from "../../fixtures.ts";
import type { Route, RouteConfig } from "./main.ts";

export async function createRoute(config: RouteConfig, pool: Pool): Promise<Route> {
  const { apiKey, model, modelUrl, hasLookups } = config;
  return createChatHandler({
    client: new Anthropic({ apiKey, baseURL: modelUrl }),
    model,
    secret: SECRET,
    authorize: (request) => ({ id: request.headers.get("x-user") ?? "visitor" }),
    database: postgresDatabase(pool),
    ...(hasLookups && { recall: true, retrieve: () => prose(2000) }),
  });
}
