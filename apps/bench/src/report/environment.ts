import { readFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { availableParallelism, cpus, machine, totalmem, type } from "node:os";
import type { Rig } from "../rig.ts";

const PACKAGES = [
  ["compacting-chat", "@anthropic-ai/sdk"],
  ["@ai-sdk/react", "ai", "@ai-sdk/anthropic"],
  ["@tanstack/ai-react", "@tanstack/ai", "@tanstack/ai-anthropic"],
  ["@assistant-ui/react", "@assistant-ui/ai-sdk", "@assistant-ui/react-markdown"],
  ["streamdown", "@streamdown/code", "@streamdown/math"],
  ["react", "vite"],
];

export function environment({ browser }: Rig, runs: number): string[][] {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  return [
    ["Subject", "Value"],
    ["Date", new Date().toISOString().slice(0, 10)],
    ["Runs", String(runs)],
    ["Hardware", `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}`],
    ["System", `${type()} ${machine()}, Node ${process.versions.node}`],
    ["Browser", `Chromium ${browser.version()}, headless`],
    ...PACKAGES.map(([name, ...others]) => [
      `\`${name}\``,
      `${versionOf(name!)}, with ${others.map((other) => `\`${other}\` ${versionOf(other)}`).join(", ")}`,
    ]),
  ];
}

function versionOf(name: string): string {
  const manifest = readFileSync(findPackageJSON(name, import.meta.url)!, "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}
