import { openDB } from "idb";
import { upgradeFromVersion1 } from "./migrate.ts";
import {
  createStores,
  type Database,
  type Schema,
  STORES,
  type Transaction,
  VERSION,
} from "./schema.ts";

const connections = new Map<string, Promise<Database>>();

/** Does the work in one transaction, so that all of it is stored or none. */
export async function transact<Mode extends IDBTransactionMode, T>(
  name: string,
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  const transaction = (await connect(name)).transaction(STORES, mode);
  return finish(transaction, work(transaction));
}

async function finish<T>(transaction: Transaction, work: Promise<T>): Promise<T> {
  // A request that fails aborts its transaction. An error of our own has to do the same.
  work.catch(() => transaction.abort()).catch(() => {});
  const [result] = await Promise.all([work, transaction.done]);
  return result;
}

function connect(name: string): Promise<Database> {
  const known = connections.get(name);
  if (known) return known;
  const forget = (): void => void connections.delete(name);
  const opening = openDB<Schema>(name, VERSION, {
    upgrade(database, oldVersion, _, transaction) {
      createStores(database);
      if (oldVersion !== 1) return;
      // If this fails, so does `opening`, and version 1 stays as it was.
      finish(transaction, upgradeFromVersion1(transaction)).catch(() => {});
    },
    blocking() {
      forget();
      void opening.then((database) => database.close());
    },
    terminated: forget,
  });
  opening.catch(forget);
  connections.set(name, opening);
  return opening;
}
