import { onDemand } from "../../protocol/on-demand.ts";
import { writeExport } from "../../storage/write-export.ts";
import type { ChatContext } from "../context.ts";
import { loadFile, loadWhile, loadWholeChat } from "../load-older.ts";
import type { ChatActions, ExportedChat } from "../state.ts";

const loadImport = onDemand(() => import("./import-chat.ts"));

type RecordActions = Pick<
  ChatActions,
  "refresh" | "flush" | "loadOlder" | "loadFile" | "search" | "exportChat" | "importChat"
>;

export function createRecordActions(
  context: Pick<ChatContext, "store" | "getPersistence">,
): RecordActions {
  const { store, getPersistence } = context;
  /** Calls that overlap, as from a scroll handler, share one page. */
  let loadingOlder: Promise<void> | undefined;

  async function loadEarlier(): Promise<void> {
    const [firstId] = store.getState().messageIds;
    // A failure is in `storageError`.
    await loadWhile(context, () => store.getState().messageIds[0] === firstId).catch(() => {});
  }

  async function exportStored(): Promise<ExportedChat> {
    await loadWholeChat(context);
    const records = store.getState().log.arrivals;
    return writeExport((await getPersistence()?.withFiles(records)) ?? records);
  }

  return {
    async refresh() {
      await getPersistence()?.refresh();
    },

    async flush() {
      await getPersistence()?.flush();
    },

    loadOlder: () => (loadingOlder ??= loadEarlier().finally(() => (loadingOlder = undefined))),

    async search(query, options) {
      const { searchBranch } = await import("../recall.ts");
      return searchBranch(context, query, options?.signal);
    },

    loadFile: (block) => loadFile(context, block),

    exportChat() {
      const { log } = store.getState();
      const persistence = getPersistence();
      const isInMemory =
        !persistence || (persistence.isLoaded() && !log.isPartial && persistence.reach !== "route");
      return isInMemory ? writeExport(log.arrivals) : exportStored();
    },

    async importChat(json) {
      const { importChat } = await loadImport();
      await importChat(context, json);
    },
  };
}
