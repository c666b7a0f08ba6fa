import { delimiter } from "node:path";
import { CHECKOUT } from "./files.ts";

const REGISTRY_ACCESS =
  /^(HOME|XDG_\w+_HOME|PNPM_HOME|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(https?|no)_proxy|p?npm_config_(registry|userconfig|cache|store_dir))$/i;

/** Without the workspace's own tools, which a user of the packages does not have. */
export const USER_PATH = (process.env.PATH ?? "")
  .split(delimiter)
  .filter((folder) => !folder.startsWith(CHECKOUT))
  .join(delimiter);

/** What a package manager needs to find its registry and its cache. */
export function installerEnv(): Record<string, string | undefined> {
  const names = Object.keys(process.env).filter((name) => REGISTRY_ACCESS.test(name));
  return { ...Object.fromEntries(names.map((name) => [name, process.env[name]])), PATH: USER_PATH };
}
