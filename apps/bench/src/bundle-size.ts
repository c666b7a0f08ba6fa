import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";

export interface BundleSize {
  /** Gzipped bytes that load with the page. */
  eager: number;
  /** The same, with every chunk behind a dynamic import. */
  total: number;
  /** The eager modules' bytes before minifying, heaviest first. */
  modules: [id: string, bytes: number][];
}

export const HOOK = 'export { useCompactingChat, useChatMessage } from "compacting-chat";';
/** In bytes, minified and gzipped, with react-query not counted. */
export const HOOK_BUDGET = 32_000;

const ENTRY = `${import.meta.dirname}/virtual-entry.js`;

/** Bundles `source` as an app's production build would, without React and, by default, react-query. */
export async function bundleSize(source: string, countsQuery = false): Promise<BundleSize> {
  const { output } = (await build({
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "entry",
        resolveId: (id) => (id === ENTRY ? id : undefined),
        load: (id) => (id === ENTRY ? source : undefined),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: ENTRY,
        external: [/^react(-dom)?($|\/)/, ...(countsQuery ? [] : ["@tanstack/react-query"])],
        preserveEntrySignatures: "allow-extension",
      },
    },
  })) as Rolldown.RolldownOutput;

  const chunks = output.filter((file) => file.type === "chunk");
  const eager = new Set(chunks.filter((chunk) => chunk.isEntry));
  for (const { imports } of eager) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) eager.add(chunk);
  }
  return {
    eager: gzipped([...eager]),
    total: gzipped(chunks),
    modules: [...eager]
      .flatMap(({ modules }) => Object.entries(modules))
      .map(([id, { renderedLength }]): [string, number] => [id, renderedLength])
      .sort((a, b) => b[1] - a[1]),
  };
}

function gzipped(chunks: Rolldown.OutputChunk[]): number {
  return chunks.reduce((bytes, { code }) => bytes + gzipSync(code).length, 0);
}
