// Reads what a value holds, without running any of the program's code.
"use strict";

const { EventEmitter } = require("events");
const { types } = require("util");

const MOST_CHARACTERS = 10000;
/** A number with more has over `MOST_CHARACTERS` digits. */
const MOST_BITS = 33220;
const MOST_ITEMS = 10000;
const MOST_OBJECTS = 1000;
const MOST_CELLS = 20000;
const GRID_SIDE = 128;
const CUBE_SIDE = 32;
/** Stands for a property that only its getter could tell. */
const COMPUTED = Symbol("getter");

// The program may replace these, and its classes may override them.
const { values: setValues } = Set.prototype;
const { entries: mapEntries } = Map.prototype;
const sizeOfSet = getterOf(Set.prototype, "size");
const sizeOfMap = getterOf(Map.prototype, "size");

/**
 * An object as the log last had it.
 * @typedef {object} Shadow
 * @property {any} object
 * @property {number} id
 * @property {string} shape As an `N` record names it.
 * @property {unknown[]} items
 * @property {number} length How many items it has, recorded or not.
 * @property {number} givenLimit How many to record, or 0 where it decides for itself.
 * @property {number} rowLimit The same for its rows.
 * @property {number} sweptAt
 */

/**
 * @param {object} owner
 * @param {PropertyKey} key
 * @returns {any}
 */
function getterOf(owner, key) {
  return (Object.getOwnPropertyDescriptor(owner, key) || {}).get;
}

/**
 * @param {object} owner
 * @param {PropertyKey} key
 * @returns {any}
 */
function storedIn(owner, key) {
  const property = Object.getOwnPropertyDescriptor(owner, key);
  return property && "value" in property ? property.value : COMPUTED;
}

/** @param {unknown} value */
function isObject(value) {
  return typeof value === "object" && value !== null;
}

/** @param {any} value */
function isList(value) {
  return isObject(value) && !types.isProxy(value) && (Array.isArray(value) || types.isTypedArray(value));
}

/** @param {unknown} value Anything but an object. */
function encodeScalar(value) {
  switch (typeof value) {
    case "string":
      return JSON.stringify(value.length > MOST_CHARACTERS ? `${value.slice(0, MOST_CHARACTERS)}…` : value);
    case "bigint":
      return BigInt.asIntN(MOST_BITS, value) === value ? `${value}` : '?"BigInt"';
    case "undefined":
      return "null";
    case "function":
    case "symbol":
      return `?"${value === COMPUTED ? "getter" : typeof value}"`;
    default:
      return `${value}`;
  }
}

/** @param {object} object */
function shapeOf(object) {
  if (isList(object)) return { shape: "list", typeName: "" };
  if (types.isProxy(object)) return { shape: "opaque", typeName: "Proxy" };
  if (types.isSet(object)) return { shape: "set", typeName: "" };
  if (types.isMap(object)) return { shape: "map", typeName: "" };
  const prototype = Object.getPrototypeOf(object);
  if (prototype === null || prototype === Object.prototype) {
    if (Symbol.toStringTag in object) return { shape: "opaque", typeName: "Object" };
    // `{}` is filled as a dictionary, and `{ x, y }` is a record from the start.
    const keys = Object.keys(object);
    const isRecord = keys.length > 0 && keys.every((key) => /^[A-Za-z_$][\w$]*$/.test(key));
    return { shape: isRecord ? "record" : "map", typeName: "Object" };
  }
  const maker = storedIn(prototype, "constructor");
  const name = typeof maker === "function" ? storedIn(maker, "name") : "";
  const isLibrary =
    Symbol.toStringTag in object || [EventEmitter, Error, Date, RegExp].some((type) => object instanceof type);
  return { shape: isLibrary ? "opaque" : "record", typeName: typeof name === "string" && name ? name : "Object" };
}

/**
 * Judges the size of the whole by one of its items.
 * @param {Shadow} shadow
 * @param {any} sample
 */
function countToRecord(shadow, sample) {
  const { length, givenLimit } = shadow;
  shadow.rowLimit = givenLimit;
  if (givenLimit > 0) return Math.min(length, givenLimit);
  if (length <= CUBE_SIDE && !isObject(sample)) return length;
  let rank = 1;
  let cells = length;
  for (let row = sample; isList(row) && rank < 8; row = row[0], rank++) cells *= row.length;
  if (rank > 1 && cells > MOST_CELLS) {
    shadow.rowLimit = rank === 2 ? GRID_SIDE : CUBE_SIDE;
    return Math.min(length, shadow.rowLimit);
  }
  // Empty rows are those of an adjacency list, which will grow.
  const holdsObjects = isObject(sample) && (rank === 1 || cells === 0);
  return Math.min(length, holdsObjects ? MOST_OBJECTS : MOST_ITEMS);
}

/** @param {Shadow} shadow */
function readList(shadow) {
  const { object, items } = shadow;
  shadow.length = object.length;
  // A table that counts from 1 may have nothing at 0.
  const count = countToRecord(shadow, isObject(object[0]) || object.length < 2 ? object[0] : object[1]);
  let index = 0;
  if (count === items.length) {
    while (index < count && object[index] === items[index]) index++;
    if (index === count) return items;
  }
  const read = items.slice(0, index);
  for (; index < count; index++) read.push(object[index]);
  return read;
}

/** @param {Shadow} shadow */
function readSet(shadow) {
  const read = [];
  shadow.length = sizeOfSet.call(shadow.object);
  const count = countToRecord(shadow, setValues.call(shadow.object).next().value);
  for (const item of setValues.call(shadow.object)) {
    if (read.push(item) === count) break;
  }
  return read;
}

/** @param {Shadow} shadow */
function readMap(shadow) {
  const read = [];
  shadow.length = 2 * sizeOfMap.call(shadow.object);
  const count = countToRecord(shadow, (mapEntries.call(shadow.object).next().value || [])[1]);
  for (const [key, value] of mapEntries.call(shadow.object)) {
    if (read.push(key, value) === count) break;
  }
  return read;
}

/** @param {Shadow} shadow */
function readProperties(shadow) {
  const { object, items } = shadow;
  const keys = Object.keys(object);
  shadow.length = 2 * keys.length;
  // The fields of a record are unlike each other, so none tells the size of the rest.
  const count = countToRecord(shadow, shadow.shape === "map" && keys.length > 0 ? storedIn(object, keys[0]) : null);
  const read = [];
  for (let index = 0; index < count; index += 2) {
    const key = keys[index / 2];
    const isKnownToBeStored = items[index] === key && items[index + 1] !== COMPUTED;
    read.push(key, isKnownToBeStored ? object[key] : storedIn(object, key));
  }
  return read;
}

/**
 * What the object holds now, as far as it is recorded. Also sets its `length` and `rowLimit`.
 * @param {Shadow} shadow
 * @returns {unknown[]} The shadow's own items, where a list has not changed.
 */
function readItems(shadow) {
  if (shadow.shape === "list") return readList(shadow);
  if (shadow.shape === "set") return readSet(shadow);
  return types.isMap(shadow.object) ? readMap(shadow) : readProperties(shadow);
}

module.exports = { MOST_CHARACTERS, encodeScalar, isObject, readItems, shapeOf };
