const { execFile } = require("node:child_process");
const { promisify } = require("node:util");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const SETTING = "cubec.path";

/** @type {LanguageClient | undefined} */
let client;
/** Restarts wait for each other, so that there is never a second server. */
let latest = Promise.resolve();

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const restart = () => {
    const replace = () => stop().then(() => start(context.extensionPath));
    latest = latest.then(replace, replace);
    return latest;
  };
  context.subscriptions.push(
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(SETTING)) restart();
    }),
  );
  return restart();
}

function deactivate() {
  return latest.then(stop, stop);
}

/** @param {string} cwd Not the workspace: Windows would run a `cubec.exe` that it found there. */
async function start(cwd) {
  const command = vscode.workspace.getConfiguration().get(SETTING, "") || "cubec";
  try {
    // The language client's own reports of a missing program do not say what to do.
    await promisify(execFile)(command, ["--version"], { cwd });
  } catch (error) {
    explain(command, /** @type {NodeJS.ErrnoException} */ (error));
    return;
  }
  client = new LanguageClient(
    "cubec",
    "cubec",
    { command, args: ["lsp"], options: { cwd } },
    { documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "cube" })) },
  );
  await client.start();
}

async function stop() {
  const old = client;
  client = undefined;
  if (old?.isRunning()) await old.dispose();
}

/**
 * @param {string} command
 * @param {NodeJS.ErrnoException} error
 */
async function explain(command, error) {
  const reason = error.code === "ENOENT" ? "it was not found" : error.message;
  const advice = `Put cubec on PATH, or give its full path in the setting ${SETTING}.`;
  const message = `Cannot start "${command}": ${reason}. ${advice}`;
  if (await vscode.window.showErrorMessage(message, "Open the setting")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", SETTING);
  }
}

module.exports = { activate, deactivate };
