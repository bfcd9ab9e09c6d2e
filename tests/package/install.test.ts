// The .deb that cpack left in build/, and `cmake --install`. Both go to scratch folders.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { scratchFolder } from "../support/arcade.ts";
import { binary, Server } from "../support/server.ts";
import { visit } from "./visit.ts";

const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8" }).trim();

const build = path.dirname(binary);
const version = run(binary, "--version").replace("orak ", "");
const deb = path.join(build, `orak_${version}_${run("dpkg", "--print-architecture")}.deb`);
const field = (name) => run("dpkg-deb", "--field", deb, name);

// Each of these gives the prefix that it installed to.
const installers = {
  "the package"(scope) {
    const root = scratchFolder(scope);
    run("dpkg-deb", "--extract", deb, root);
    return path.join(root, "usr");
  },
  "cmake --install"(scope) {
    const prefix = scratchFolder(scope);
    run("cmake", "--install", build, "--prefix", prefix);
    return prefix;
  },
};

test("the package says what it is", () => {
  assert.deepEqual(["Package", "Version", "Section"].map(field), ["orak", version, "web"]);
  assert.match(field("Description"), /^self-hosted arcade.*\n Serves /);
});

test("the package depends on the owner of each library that the program loads", () => {
  const linked = run("objdump", "--private-headers", binary).match(/(?<=NEEDED +)\S+/g);
  assert.ok(!linked.includes("libpq.so.5"), "it is loaded only for PostgreSQL");
  const libraries = [...linked, "libpq.so.5"];
  const owned = run("dpkg", "--search", ...libraries.map((name) => `*/${name}`)).split("\n");
  const depends = field("Depends");
  const depended = owned.filter((line) => depends.includes(line.split(":")[0]));
  const unmet = libraries.filter((name) => !depended.some((line) => line.endsWith(name)));
  assert.deepEqual(unmet, []);
});

test("the package's files are root's, under /usr, and readable by all", () => {
  for (const line of run("dpkg-deb", "--contents", deb).split("\n")) {
    assert.match(line, /^(drwxr-xr-x|-rwxr-xr-x|-rw-r--r--) root\/root .* \.\/usr\//);
  }
});

test("the man page names every command, and every option of serve", (t) => {
  const file = path.join(installers["the package"](t), "share/man/man1/orak.1.gz");
  const manual = String(gunzipSync(readFileSync(file))).replaceAll("\\-", "-");
  const commands = run(binary, "--help").match(/(?<=^ {2})[a-z]+(?= {2})/gm);
  const options = run(binary, "serve", "--help").match(/(?<=^ {2})--[a-z-]+/gm);
  for (const name of [...commands.map((command) => `orak ${command}`), ...options]) {
    assert.ok(manual.includes(name), name);
  }
});

for (const [name, install] of Object.entries(installers)) {
  test(`${name} holds the service, the licence and all that the hosts' manual links to`, (t) => {
    const prefix = install(t);
    const files = [
      "lib/systemd/system/orak.service",
      "share/man/man1/orak.1.gz",
      "share/doc/orak/copyright",
      "share/doc/orak/README.md",
    ];
    const docs = path.join(prefix, "share/doc/orak/docs");
    const hosting = readFileSync(path.join(docs, "hosting.md"), "utf8");
    const linked = hosting.match(/(?<=\]\()[^)#]+/g).map((link) => path.join(docs, link));
    const missing = [...files, ...linked].filter((file) => !existsSync(path.resolve(prefix, file)));
    assert.deepEqual(missing, []);
  });

  test(`${name} serves the page and every game, outside the checkout`, async (t) => {
    const prefix = install(t);
    const program = path.join(prefix, "bin/orak");
    // The wrapper is given the built program first, and runs the installed one in its place.
    const wrapper = ["sh", "-c", 'cd "$0" && shift && exec bin/orak "$@"', prefix];
    const server = await Server.start({ wrapper, database: null });
    try {
      await visit(server.url);
      assert.match(run(program, "verify", ...server.storage), /^Replayed 5 matches; all agree/);
    } finally {
      await server.dispose();
    }
  });
}
