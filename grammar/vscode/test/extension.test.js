// Needs `npm run package` first, and `cubec` and `unzip` on PATH.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const Module = require("node:module");
const os = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");
const { mock } = require("./vscode-mock.js");

/** Only so that a hang fails. */
const PATIENCE = { timeout: 60_000 };

// Away from this folder, so that a dependency left out of the archive cannot be found.
const unpacked = fs.mkdtempSync(path.join(os.tmpdir(), "cube-vsix-"));
after(() => fs.rmSync(unpacked, { recursive: true }));
execFileSync("unzip", ["-q", path.join(__dirname, "../cube.vsix"), "-d", unpacked]);
const root = path.join(unpacked, "extension");
const manifest = require(path.join(root, "package.json"));

/** Activates a fresh copy of the unpacked extension. */
function activate(t, settings, documents) {
  const { vscode, events } = mock(settings, documents);
  const load = Module._load;
  t.mock.method(Module, "_load", (name, ...rest) =>
    name === "vscode" ? vscode : load(name, ...rest),
  );
  for (const file of Object.keys(require.cache)) delete require.cache[file];
  const extension = require(path.join(root, manifest.main));
  t.after(extension.deactivate);
  extension.activate({ subscriptions: [], extensionPath: root });
  return events;
}

test("the archive holds what the manifest names, and no tests or tools", () => {
  const { languages, grammars } = manifest.contributes;
  const holds = (file) => fs.existsSync(path.join(root, file));
  for (const file of [manifest.main, languages[0].configuration, grammars[0].path, "LICENSE.txt"]) {
    assert.ok(holds(file), file);
  }
  const tools = Object.keys(manifest.devDependencies).map((name) => `node_modules/${name}`);
  assert.deepEqual(["test", ...tools].filter(holds), []);
});

test("the manifest declares and colours the server's own token types", () => {
  const input = [
    { id: 1, method: "initialize", params: { capabilities: {} } },
    { id: 2, method: "shutdown" },
  ]
    .map((message) => JSON.stringify({ jsonrpc: "2.0", ...message }))
    .map((body) => `Content-Length: ${body.length}\r\n\r\n${body}`)
    .join("");
  const own = execFileSync("cubec", ["lsp"], { input, encoding: "utf8" }).match(/cube[A-Z]\w+/g);
  const { semanticTokenTypes, semanticTokenScopes } = manifest.contributes;
  assert.deepEqual(
    semanticTokenTypes.map(({ id }) => id),
    own,
  );
  const scopes = own.map((type) => semanticTokenScopes[0].scopes[type][0]);
  assert.equal(new Set(scopes).size, 4);
});

for (const address of ["file:///a.cube", "untitled:Untitled-1"]) {
  test(`the real server reports a fault in ${address}`, PATIENCE, async (t) => {
    const events = activate(t, {}, { [address]: "D T1 B6 N2 S5 E3 W4\nrol N\n" });
    const [where, found] = await once(events, "diagnostics");
    assert.equal(where, address);
    assert.equal(found.length, 1);
    assert.match(found[0].message, /`rol`/);
  });
}

test("a missing program is explained, and mending the setting starts it", PATIENCE, async (t) => {
  const settings = { "cubec.path": path.join(unpacked, "absent") };
  const events = activate(t, settings, { "file:///a.cube": "use nothing\n" });
  const [message] = await once(events, "message");
  assert.match(message, /absent": it was not found\. .* the setting cubec\.path/);

  settings["cubec.path"] = "cubec";
  events.emit("setting", "cubec.path");
  const [, found] = await once(events, "diagnostics");
  assert.match(found[0].message, /`nothing`/);
});
