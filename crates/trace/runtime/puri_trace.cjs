// Writes the log of a traced JavaScript program. The format is described in src/log.rs.
// It keeps to Node 12, which has no `?.` or `??`.
"use strict";

const fs = require("fs");

const ITEMS = 8;
const CHARACTERS = 40;
const UNBUFFERED_BYTES = 16384;

const { writeSync, fstatSync } = fs;
const log = fs.openSync("puri-trace.log", "w");
const limit = Number(process.env.PURI_SIDE_FILE_BYTES);
let records = "";
let written = 0;
let depth = 0;
let printed = 0;
let exiting = false;
/** The record of a callback's return, which is logged only if the run goes on from there. */
let deferred = "";

/** Hears of each step before it is logged. This one ignores them; puri_state.cjs puts its own in place. */
let watcher = {
  /** @type {(statement: number) => void} */
  beforeLine() {},
  /** @type {(depth: number) => void} */
  beforeCall() {},
  /** @type {(depth: number, isThrown: boolean) => void} Calls end until `depth` are open. */
  beforeUnwinding() {},
  beforeExit() {},
};

function flush() {
  const data = Buffer.from(records).subarray(0, limit - written);
  records = "";
  written += writeSync(log, data);
  if (written >= limit && data.length > 0) process.exit(0);
}

/** @param {string} record */
function write(record) {
  records += deferred + record;
  deferred = "";
  if (exiting || written < UNBUFFERED_BYTES || records.length > 16384) flush();
}

/**
 * Makes a method that may print log how much has been printed.
 * @param {any} owner
 * @param {string} name
 */
function watch(owner, name) {
  const original = owner[name];
  owner[name] = function (/** @type {unknown[]} */ ...args) {
    const result = original.apply(this, args);
    const { size } = fstatSync(1);
    if (size > printed) write(`O${(printed = size)}\n`);
    return result;
  };
}

/**
 * A short picture of a value, made without running any of the program's code.
 * @param {unknown} value
 * @returns {string}
 */
function show(value, levels = 2) {
  if (typeof value === "string") {
    return JSON.stringify(value.length > CHARACTERS ? `${value.slice(0, CHARACTERS)}…` : value);
  }
  if (typeof value === "function" || typeof value === "symbol") return "…";
  if (typeof value === "bigint" && BigInt.asIntN(400, value) !== value) return "…";
  if (typeof value !== "object" || value === null) return String(value);
  if (levels === 0) return "…";
  const isList = [Array, Set, Map].some((kind) => value instanceof kind) || ArrayBuffer.isView(value);
  const items = [];
  for (const item of isList ? /** @type {Iterable<any>} */ (value) : Object.keys(value)) {
    if (items.length === ITEMS) {
      items.push("…");
      break;
    }
    const { value: field } = (!isList && Object.getOwnPropertyDescriptor(value, item)) || { value: undefined };
    items.push(isList ? show(item, levels - 1) : `${show(item).slice(1, -1)}=${show(field, levels - 1)}`);
  }
  return isList ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
}

watch(process.stdout, "write");
watch(fs, "writeSync");
watch(fs, "writeFileSync");
process.on("exit", () => {
  // The program's own exit handlers run after this one.
  exiting = true;
  if (written < limit) watcher.beforeExit();
  flush();
});

module.exports = {
  write,

  /** @param {typeof watcher} replacement */
  watchSteps(replacement) {
    watcher = replacement;
  },

  /** @param {string} record Replaces one that is still waiting. */
  defer(record) {
    deferred = record;
  },

  /** @param {number} number */
  line(number) {
    watcher.beforeLine(number);
    write(`L${number}\n`);
  },

  /**
   * @param {number} id
   * @param {unknown[]} args
   */
  enter(id, ...args) {
    watcher.beforeCall(depth + 1);
    let record = `C${id}`;
    for (const argument of args) record += `\t${show(argument)}`;
    write(`${record}\n`);
    return ++depth;
  },

  /**
   * @param {number} from
   * @param {unknown} [result]
   */
  leave(from, result) {
    watcher.beforeUnwinding(from - 1, false);
    write(result === undefined ? `R${from}\n` : `R${from}\t${show(result)}\n`);
    depth = from - 1;
    return result;
  },

  /** @param {number} at */
  resume(at) {
    watcher.beforeUnwinding(at, true);
    write(`U${(depth = at)}\n`);
  },

  /**
   * @param {number} operand
   * @param {unknown} seen
   */
  value(operand, seen) {
    write(`V${operand}\t${show(seen)}\n`);
    return seen;
  },
};
