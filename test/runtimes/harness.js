/** The runtimes that install.sh provides, and a consumer project to run in them. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const REPOSITORY = here("../..");

export const tool = (name) => here(`node_modules/.bin/${name}`);

/** Without the variables by which npm and Vitest describe this project's own run. */
const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|NODE_ENV|VITEST)/.test(name),
    ),
  ),
  NO_COLOR: "1",
  DENO_NO_UPDATE_CHECK: "1",
  DO_NOT_TRACK: "1",
};

export const run = (command, args, cwd, env = {}, input = undefined) =>
  execFileSync(command, args, {
    cwd,
    input,
    encoding: "utf8",
    stdio: "pipe",
    timeout: 900_000,
    maxBuffer: 1 << 28,
    env: { ...ENV, ...env },
  });

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), "lanemath-"));

/** Installs the package in a new project, from a tarball or a URL. */
export function installFrom(source, folder) {
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  run("npm", ["install", "--no-audit", "--no-fund", source], folder);
  cpSync(join(REPOSITORY, "examples"), join(folder, "examples"), { recursive: true });
}

const MEDIA_TYPES = { ".js": "text/javascript", ".html": "text/html", ".css": "text/css" };

/** Serves a folder on the loopback address. With `resolveNames`, "lanemath/..." becomes a path, as no bundler has. */
export async function serve(folder, headers = {}, resolveNames = true) {
  const server = createServer((request, response) => {
    const path = join(
      folder,
      new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"),
    );
    if (!existsSync(path)) return response.writeHead(404).end();
    const text = readFileSync(path, "utf8");
    const toPath = (_, entry = "index") => `from "/node_modules/lanemath/build/dist/${entry}.js"`;
    response.writeHead(200, { "Content-Type": `${MEDIA_TYPES[extname(path)]}; charset=utf-8`, ...headers });
    response.end(resolveNames ? text.replace(/from "lanemath(?:\/(\w+))?"/g, toPath) : text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

const onPath = (name) => run("sh", ["-c", `command -v ${name}`]).trim();

const QUIET_FIREFOX =
  `network.captive-portal-service.enabled network.connectivity-service.enabled app.update.enabled
  app.normandy.enabled toolkit.telemetry.enabled datareporting.policy.dataSubmissionEnabled
  datareporting.healthreport.uploadEnabled media.gmp-manager.updateEnabled extensions.update.enabled`.split(
    /\s+/,
  );

const QUIET_CHROMIUM =
  "disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync";

export const BROWSERS = {
  Chromium: () =>
    puppeteer.launch({
      executablePath: onPath("chromium"),
      args: [...QUIET_CHROMIUM.split(" "), ...(process.getuid?.() === 0 ? ["no-sandbox"] : [])].map(
        (flag) => `--${flag}`,
      ),
    }),
  Firefox: () =>
    puppeteer.launch({
      browser: "firefox",
      executablePath: onPath("firefox-esr"),
      extraPrefsFirefox: {
        ...Object.fromEntries(QUIET_FIREFOX.map((name) => [name, false])),
        "network.dns.disabled": true,
      },
    }),
};
