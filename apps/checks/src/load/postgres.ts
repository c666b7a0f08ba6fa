import { existsSync, globSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "pg";
import { until } from "../support/check.ts";
import { freePort, HOST, run, serve, type Server } from "../support/processes.ts";

/** Debian leaves the server's programs off PATH. */
const DEBIAN_PROGRAMS = "/usr/lib/postgresql/*/bin";

export interface Postgres extends AsyncDisposable {
  port: number;
  /** Of the process that starts all the others. */
  readonly pid: number;
  /** Ends it as a crash would, so that it has to recover. */
  crash(): Promise<void>;
  start(): Promise<void>;
  query<Row>(sql: string): Promise<Row[]>;
}

export function urlOf({ port }: { port: number }): string {
  return `postgres://postgres@${HOST}:${port}/postgres`;
}

/** Postgres and PgBouncer refuse to run as root. Debian's packages add a user for them. */
async function unprivilegedFolder(): Promise<{ cwd: string; prefix: string[] }> {
  const cwd = mkdtempSync(join(tmpdir(), "compacting-chat-postgres-"));
  process.once("exit", () => rmSync(cwd, { recursive: true, force: true, maxRetries: 5 }));
  if (process.getuid!() !== 0) return { cwd, prefix: [] };
  await run(["chown", "postgres", cwd]);
  return { cwd, prefix: ["setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups"] };
}

/** A new cluster on a free loopback port, with Postgres's default settings. */
export async function startPostgres(): Promise<Postgres> {
  const { cwd, prefix } = await unprivilegedFolder();
  const folders = [...process.env.PATH!.split(":"), ...globSync(DEBIAN_PROGRAMS)];
  if (!folders.some((folder) => existsSync(join(folder, "initdb")))) {
    throw new Error(`This needs Postgres's initdb on PATH or in ${DEBIAN_PROGRAMS}.`);
  }
  const env = { PATH: folders.join(":") };
  const port = await freePort();
  const initdb = "initdb -D data -A trust -U postgres -E UTF8 --no-locale --no-sync".split(" ");
  await run([...prefix, ...initdb], { cwd, env });

  async function query<Row>(sql: string): Promise<Row[]> {
    const client = new Client(urlOf({ port }));
    await client.connect();
    const { rows } = await client.query(sql).finally(() => client.end());
    return rows as Row[];
  }

  async function launch(): Promise<Server> {
    const command = ["postgres", "-D", "data", "-h", HOST, "-p", String(port), "-k", cwd];
    const launched = await serve([...prefix, ...command], port, { cwd, env });
    await until("Postgres to answer", () => query("select 1").catch(() => false));
    return launched;
  }

  let server = await launch();
  const crash = (): Promise<void> => server.stop("SIGQUIT");
  return {
    port,
    get pid() {
      return server.pid;
    },
    query,
    crash,
    start: async () => void (server = await launch()),
    [Symbol.asyncDispose]: crash,
  };
}

/** In transaction mode, with fewer connections to Postgres than the routes have to it. */
export async function startPgBouncer(postgres: Postgres): Promise<Server & { port: number }> {
  const { cwd, prefix } = await unprivilegedFolder();
  const port = await freePort();
  writeFileSync(
    join(cwd, "pgbouncer.ini"),
    `[databases]
postgres = host=${HOST} port=${postgres.port} user=postgres
[pgbouncer]
listen_addr = ${HOST}
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 8
log_connections = 0
log_disconnections = 0
`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  return { ...(await serve([...prefix, "pgbouncer", "pgbouncer.ini"], port, { cwd, env })), port };
}
