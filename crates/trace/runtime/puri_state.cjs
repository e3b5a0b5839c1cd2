// The hooks that record a JavaScript program's data. Those that return a number do so to fit into patterns.
//
// Each assignment to a variable is logged as it happens. An object is compared with its shadow copy after the
// program has stored into it or called a method that may change it: `a[i] = v` runs as
// `keep(hold(7, a)[i] = v, release(7))`. While it is held it is not looked at, so a half-done sort never shows.
"use strict";

const trace = require("./puri_trace.cjs");
const objects = require("./puri_objects.cjs");
const { MOST_CHARACTERS } = require("./puri_read.cjs");

const NOWHERE = -1;

/** @type {unknown[]} What each variable was last given. */
const latest = [];
/** @type {{ site: number, object: unknown, depth: number }[]} */
const holds = [];
/** The statement at which each open call stands, by depth. */
const statements = [NOWHERE];
let depth = 0;

function logChanges() {
  objects.logChanges();
  if (objects.isSweepDue()) objects.sweep(latest.slice(), new Set(holds.map((hold) => hold.object)));
}

function releaseLast() {
  const { site, object } = holds[holds.length - 1];
  holds.pop();
  objects.doubt(object);
  return site;
}

trace.watchSteps({
  beforeLine(statement) {
    logChanges();
    statements[depth] = statement;
  },
  beforeCall(entered) {
    logChanges();
    depth = entered;
    statements[depth] = NOWHERE;
  },
  beforeUnwinding(left, isThrown) {
    if (isThrown) {
      trace.defer("");
      while (holds.length > 0 && holds[holds.length - 1].depth >= left) releaseLast();
    }
    logChanges();
    depth = left;
  },
  beforeExit() {
    objects.doubtAll();
    logChanges();
  },
});

/** @param {number} statement */
function returnTo(statement) {
  logChanges();
  statements[depth] = statement;
  if (statement !== NOWHERE) trace.defer(`T${statement}\n`);
}

module.exports = {
  ...trace,
  returnTo,

  /**
   * @param {number} variable
   * @param {unknown} value
   */
  set(variable, value) {
    const before = latest[variable];
    latest[variable] = value;
    // An answer that grows past what is shown would fill the log with copies of its start.
    if (typeof value === "string" && typeof before === "string" && before.length > MOST_CHARACTERS) {
      objects.spend(value.length / 8);
      if (value.length > before.length && value.startsWith(before.slice(0, MOST_CHARACTERS))) return 0;
    }
    trace.write(`S${variable}\t${objects.encode(value, 0)}\n`);
    objects.logChanges();
    return 0;
  },

  /** @param {number} variable */
  declare(variable) {
    latest[variable] = undefined;
    trace.write(`S${variable}\t?""\n`);
    return 0;
  },

  /** @type {<T>(value: T, ...hooks: number[]) => T} */
  keep: (value) => value,

  /** @type {<T>(site: number, object: T) => T} */
  hold(site, object) {
    holds.push({ site, object, depth });
    return object;
  },

  /** @param {number} site */
  release(site) {
    while (holds.length > 0) {
      if (releaseLast() === site) return 0;
    }
    // An exception that a callback caught has ended the hold too soon.
    objects.doubtAll();
    return 0;
  },

  /**
   * A loop's header is reached again.
   * @param {number} statement
   */
  turn(statement) {
    logChanges();
    statements[depth] = statement;
    trace.write(`T${statement}\n`);
  },

  /** A constructor or a callback starts. Gives the statement that it interrupts. */
  interrupt() {
    logChanges();
    return statements[depth];
  },
};
