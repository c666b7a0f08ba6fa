import type { Meta, StoryContext } from "@storybook/react-vite";
import type { ReactElement } from "react";
import { type Backend, createBackend } from "./backend.ts";

/** Shows a file of `examples/` as the story's code. The story runs that same file. */
export function showing(code: string): Meta["parameters"] {
  return { docs: { source: { code, language: "tsx" } } };
}

/** For code as an app would have it: its requests to "/api/chat" reach the route in the page. */
export const example = {
  loaders: [() => ({ backend: createBackend() })],
  beforeEach({ loaded }: Pick<StoryContext, "loaded">): () => void {
    const backend: Backend = loaded.backend;
    const { fetch } = globalThis;
    globalThis.fetch = (url, init = {}) =>
      url === "/api/chat" ? backend.fetch(url, init) : fetch(url, init);
    return () => {
      globalThis.fetch = fetch;
    };
  },
  decorators: [
    (
      Story: () => ReactElement,
      { globals, viewMode }: Pick<StoryContext, "globals" | "viewMode">,
    ) => (
      <div className="stage cc-theme" data-theme={globals.theme} data-view={viewMode}>
        <Story />
      </div>
    ),
  ],
};
