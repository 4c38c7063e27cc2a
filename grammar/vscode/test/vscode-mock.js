// As much of the `vscode` module as the language client needs to open a document and report on it.

const { EventEmitter } = require("node:events");

/** `known`, where any other member can be called, extended or read, and does nothing. */
function lenient(known = {}) {
  return new Proxy(known, {
    get: (target, key) => {
      if (key in target || typeof key === "symbol" || key === "then") return target[key];
      return lenient(function inert() {
        return new.target ? this : lenient();
      });
    },
  });
}

function uri(text) {
  return { scheme: text.split(":")[0], toString: () => text };
}

/** `events` gives what the user would see: "diagnostics" and "message". */
function mock(settings, documents) {
  const events = new EventEmitter();
  const textDocuments = Object.entries(documents).map(([address, text]) => ({
    uri: uri(address),
    languageId: "cube",
    version: 1,
    getText: () => text,
  }));
  const known = {
    version: "1.91.0",
    env: { appName: "mock", language: "en" },
    Uri: { parse: uri },
    Disposable: class {
      dispose() {}
    },
    EventEmitter: class {
      event = () => lenient();
      fire() {}
      dispose() {}
    },
    CancellationTokenSource: class {
      token = { isCancellationRequested: false };
      cancel() {}
    },
    Diagnostic: class {
      constructor(_range, message) {
        this.message = message;
      }
    },
    languages: lenient({
      match: (selector, document) =>
        Number(
          selector.some(
            ({ scheme, language }) =>
              scheme === document.uri.scheme && language === document.languageId,
          ),
        ),
      createDiagnosticCollection: () =>
        lenient({ set: (address, found) => events.emit("diagnostics", String(address), found) }),
    }),
    window: lenient({
      tabGroups: lenient({ all: [] }),
      visibleTextEditors: [],
      activeTextEditor: undefined,
      showErrorMessage: async (message) => void events.emit("message", message),
    }),
    workspace: lenient({
      textDocuments,
      notebookDocuments: [],
      workspaceFolders: undefined,
      getConfiguration: () => ({ get: (key, otherwise) => settings[key] ?? otherwise }),
      onDidChangeConfiguration: (listener) => {
        events.on("setting", (key) => listener({ affectsConfiguration: (asked) => asked === key }));
        return lenient();
      },
    }),
  };
  // Without `__esModule` the language client would copy the known members, and lose the rest.
  return { vscode: lenient({ ...known, __esModule: true }), events };
}

module.exports = { mock };
