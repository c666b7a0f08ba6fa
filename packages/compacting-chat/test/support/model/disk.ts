export const FAULTS = ["fails", "loses its answer", "hangs", "refuses large records"];

/** A three-method storage behind an endpoint that all devices share, and that can go wrong. */
export function createDisk() {
  let rows = new Map<string, any>();
  const disk = {
    fault: undefined as string | undefined,
    /** Two devices stored different records under one id, or a page loaded a chat with a gap. */
    hasDiverged: false,
    records: () => [...rows.values()],
    wipe: () => void (rows = new Map()),
    storageFor,
  };

  function storageFor(page) {
    async function enter() {
      if (page.isClosed || disk.fault === "hangs") {
        page.hungAt = page.clock();
        await new Promise(() => {});
      }
      if (disk.fault === "fails") throw new Error("The database is down");
    }
    return {
      name: page.name,
      async load() {
        await enter();
        const records = disk.records();
        const isLost = (id) => id && !rows.has(id) && !page.store.getState().log.records.has(id);
        disk.hasDiverged ||= records.some(({ parentId }) => isLost(parentId));
        return records;
      },
      async append(_, records) {
        await enter();
        const added = records.map((record) => [record, JSON.stringify(record)]);
        if (disk.fault === "refuses large records" && added.some(([, row]) => row.length > 3000)) {
          throw new Error("Too large");
        }
        for (const [{ id, kind, parentId }, row] of added) {
          const isMoved = rows.has(id) && rows.get(id).parentId !== parentId;
          disk.hasDiverged ||= kind === "user" && isMoved;
          if (!rows.has(id)) rows.set(id, JSON.parse(row));
        }
        if (disk.fault === "loses its answer") throw new Error("The connection was reset");
      },
      async delete() {
        await enter();
        disk.wipe();
      },
    };
  }
  return disk;
}
