// Runs `watch.cjs PROGRAM [CALL]` under V8's debugger, and prints the variables after each line as JSON.
// A line during which other lines run is left out, and so is the last test of a `for … of`.
const fs = require("fs");
const { Session } = require("inspector");
const vm = require("vm");

const [file, call = ""] = process.argv.slice(2);
const source = fs.readFileSync(file, "utf8");
const lines = source.split("\n");
const session = new Session();
session.connect();

function post(method, parameters) {
  let answer;
  session.post(method, parameters, (error, result) => (answer = error || result));
  if (answer instanceof Error) throw answer;
  return answer;
}

function json(value, open = []) {
  if (value === undefined || value === null) return null;
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value !== "object") return value;
  if (open.includes(value)) return "…";
  const inner = (item) => json(item, [...open, value]);
  if (Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set) return Array.from(value, inner);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [key, inner(item)]));
}

let fetched;
globalThis.hand = (value) => void (fetched = value);
function real({ objectId }) {
  post("Runtime.callFunctionOn", { objectId, functionDeclaration: "function () { hand(this) }" });
  return fetched;
}

const builtIn = new Set(Object.keys(globalThis));
function variablesOf(frame, line) {
  const found = {};
  for (const name of Object.keys(globalThis)) if (!builtIn.has(name)) found[name] = globalThis[name];
  for (const scope of frame.scopeChain.slice(0, -1).reverse()) {
    // Until its declaration runs, V8 shows what a block's variable held on the last turn.
    const below = scope.type === "block" ? lines.slice(line, scope.endLocation.lineNumber).join() : "";
    for (const [name, value] of Object.entries(real(scope.object))) {
      if (!new RegExp(`(const|let|,) ${name} =|const \\[[\\w, ]*\\b${name}\\b`).test(below)) found[name] = value;
    }
  }
  if (frame.this.objectId && real(frame.this) !== globalThis) found.this = real(frame.this);
  const isData = (value) => value !== undefined && typeof value !== "function" && !(value && value.on);
  const shown = Object.entries(found).filter(([name, value]) => name !== "console" && isData(value));
  return Object.fromEntries(shown.map(([name, value]) => [name, json(value)]));
}

/** The line that each open call is at, outermost first. */
const open = [];
let scriptId;
session.on("Debugger.scriptParsed", ({ params }) => params.url === "program" && (scriptId = params.scriptId));
session.on("Debugger.paused", ({ params }) => {
  const frames = params.callFrames.filter((frame) => frame.location.scriptId === scriptId);
  const [line, depth] = [frames[0].location.lineNumber + 1, frames.length];
  const returns = "returnValue" in frames[0];
  const isWrittenInPlace = depth > 1 && frames[1].location.lineNumber + 1 === line;
  if (!isWrittenInPlace) {
    open.length = depth;
    const last = open[depth - 1];
    if (last && (last.line !== line || returns) && !last.isInterrupted) {
      const text = lines[last.line - 1] || "";
      const ends = /for \(.* (of|in) /.test(text) && line !== last.line + 1;
      if (!ends && /\w/.test(text)) console.log(JSON.stringify({ line: last.line, variables: variablesOf(frames[0], last.line) }));
    }
    open.forEach((outer) => outer && outer !== last && (outer.isInterrupted = true));
    open[depth - 1] = returns ? null : last && last.line === line ? last : { line };
  }
  post("Debugger.resume");
});

post("Debugger.enable");
const program = vm.runInThisContext(`(function (require, console) {${source}${call}\n})`, { filename: "program" });
const start = { scriptId, lineNumber: 0, columnNumber: 30 };
const end = { scriptId, lineNumber: lines.length, columnNumber: 1 };
for (const { lineNumber, columnNumber } of post("Debugger.getPossibleBreakpoints", { start, end }).locations) {
  post("Debugger.setBreakpoint", { location: { scriptId, lineNumber, columnNumber } });
}
program(require, { log() {} });
