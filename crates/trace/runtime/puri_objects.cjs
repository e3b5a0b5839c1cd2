// The objects that the log knows, each with its shadow copy.
//
// The hooks say which objects to compare. A sweep compares all that the variables reach, to catch what changed in
// a way that no hook sees. Small data is swept at every step, and larger data ever more rarely.
"use strict";

const { write } = require("./puri_trace.cjs");
const { encodeScalar, isObject, readItems, shapeOf } = require("./puri_read.cjs");
const { splicesBetween } = require("./puri_splices.cjs");

// Work is counted in comparisons of two items of an array.
const SMALL_SWEEP = 512;
const WORK_AN_ENTRY = 16;
const WORK_AN_OBJECT = 32;
const MOST_WORK = 6e8;

/** @typedef {import("./puri_read.cjs").Shadow} Shadow */

/** @type {WeakMap<object, Shadow>} */
const shadows = new WeakMap();
/** @type {Shadow[]} */
let doubted = [];
let lastId = 0;
let work = 0;
let sweeps = 0;
let stepsToSweep = 0;

/**
 * A value as the log spells it. An object that is new to the log is logged first.
 * @param {any} value
 * @param {number} givenLimit How many items of a new object to record, or 0 to let it decide.
 */
function encode(value, givenLimit) {
  if (!isObject(value)) return encodeScalar(value);
  let shadow = shadows.get(value);
  if (shadow === undefined) {
    const { shape, typeName } = shapeOf(value);
    if (shape === "opaque") return `?${JSON.stringify(typeName)}`;
    shadow = { object: value, id: ++lastId, shape, items: [], length: 0, givenLimit, rowLimit: 0, sweptAt: 0 };
    shadows.set(value, shadow);
    doubted.push(shadow);
    write(`N${lastId}\t${shape}${shape === "record" ? `\t${typeName}` : ""}\n`);
  }
  return `@${shadow.id}`;
}

/** @param {Shadow} shadow */
function compare(shadow) {
  const { id, items: before, length: lengthBefore } = shadow;
  const stride = shadow.shape === "map" || shadow.shape === "record" ? 2 : 1;
  const after = readItems(shadow);
  work += WORK_AN_OBJECT + after.length * (shadow.shape === "list" ? 1 : WORK_AN_ENTRY);
  shadow.items = after;
  for (const { at, removed, added } of splicesBetween(before, after, stride)) {
    let record = `P${id}\t${at}\t${removed}`;
    for (let index = at; index < at + added; index++) record += `\t${encode(after[index], shadow.rowLimit)}`;
    write(`${record}\n`);
  }
  const leftOut = shadow.length - after.length;
  if (leftOut !== lengthBefore - before.length) write(`W${id}\t${shadow.length}\n`);
}

function logChanges() {
  while (doubted.length > 0) {
    const batch = doubted;
    doubted = [];
    for (const shadow of batch) compare(shadow);
  }
  if (work > MOST_WORK) {
    work = -Infinity;
    write("X0\n");
    // The program's own exit handlers would go on logging.
    for (const listener of process.listeners("exit").slice(1)) process.removeListener("exit", listener);
    process.exit(0);
  }
}

module.exports = {
  encode,
  logChanges,

  /** @param {any} object */
  doubt(object) {
    const shadow = shadows.get(object);
    if (shadow !== undefined && doubted[doubted.length - 1] !== shadow) doubted.push(shadow);
  },

  doubtAll() {
    stepsToSweep = 0;
  },

  /** @param {number} amount */
  spend(amount) {
    work += amount;
  },

  isSweepDue: () => --stepsToSweep < 0,

  /**
   * @param {any[]} roots
   * @param {Set<unknown>} held
   */
  sweep(roots, held) {
    const workBefore = work;
    work += held.size * WORK_AN_OBJECT;
    sweeps++;
    while (roots.length > 0) {
      const shadow = shadows.get(roots.pop());
      if (shadow === undefined || shadow.sweptAt === sweeps) continue;
      shadow.sweptAt = sweeps;
      if (!held.has(shadow.object)) compare(shadow);
      for (const item of shadow.items) if (isObject(item)) roots.push(item);
    }
    logChanges();
    const size = Math.floor((work - workBefore) / SMALL_SWEEP);
    stepsToSweep = size * Math.min(size, 16);
  },
};
