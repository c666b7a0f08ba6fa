import "@/styles/shell.css";
import "@/styles/sidebar.css";
import "@/styles/inspector.css";
import "@/styles/charts.css";
import { nanoid } from "nanoid";
import { connection } from "next/server";
import type { ReactElement } from "react";
import { App } from "@/shell/app.tsx";

export default async function Page(): Promise<ReactElement> {
  // Rendered for each visit, so that each starts a chat of its own.
  await connection();
  return <App newChatId={nanoid()} />;
}
