import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/files.ts";
import { freePort, HOST, serve, type Server } from "../support/processes.ts";

/** Round robin with no affinity. Buffering and timeouts are nginx's defaults. */
export async function startNginx(...routes: { port: number }[]): Promise<Server> {
  const folder = scratchFolder("nginx");
  const port = await freePort();
  // By default a route that failed is shunned for 10 s, which outlasts a small run.
  const servers = routes.map((route) => `server ${HOST}:${route.port} fail_timeout=1s;`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off;
# One process, which keeps its user and so can write to the scratch folder.
master_process off;
pid nginx.pid;
error_log stderr;
worker_rlimit_nofile 4096;
events { worker_connections 4096; }
http {
  access_log off;
  ${temporary.map((name) => `${name}_temp_path ${name};`).join(" ")}
  upstream chat { ${servers.join(" ")} }
  server {
    listen ${HOST}:${port};
    location /api/chat {
      proxy_pass http://chat;
      proxy_http_version 1.1;
      proxy_set_header Host $http_host;
      client_max_body_size 32m;
    }
  }
}
`,
  );
  // Debian leaves /usr/sbin off an ordinary user's PATH.
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  return serve(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], port, { env });
}
