// Finds what changed between two copies of an object's items.
"use strict";

/** Up to this length, an array whose items all moved by one is logged as so many stores. */
const SHORT = 4;

/**
 * At `at`, `removed` items give way to the `added` ones that the new copy has there.
 * @typedef {{ at: number, removed: number, added: number }} Splice
 */

/**
 * @param {unknown[]} before
 * @param {number} from
 * @param {unknown[]} after
 * @param {number} most
 */
function matching(before, from, after, most) {
  let count = 0;
  while (count < most && same(before[from + count], after[count])) count++;
  return count;
}

/**
 * @param {unknown} first
 * @param {unknown} second
 */
function same(first, second) {
  return first === second || (first !== first && second !== second);
}

/**
 * A splice for each run of places at which the copies differ.
 * @param {unknown[]} before
 * @param {unknown[]} after
 * @param {number} from
 * @param {number} to
 * @param {number} stride
 */
function storesBetween(before, after, from, to, stride) {
  /** @type {Splice[]} */
  const stores = [];
  for (let at = from; at < to; at += stride) {
    let end = at;
    while (end < to && !(same(before[end], after[end]) && same(before[end + stride - 1], after[end + stride - 1]))) {
      end += stride;
    }
    if (end > at) stores.push({ at, removed: end - at, added: end - at });
    at = end;
  }
  return stores;
}

/**
 * Splices that turn one copy into the other when they are made in order.
 * @param {unknown[]} before
 * @param {unknown[]} after
 * @param {number} stride How many items make one entry.
 * @returns {Splice[]}
 */
function splicesBetween(before, after, stride) {
  if (before === after) return [];
  const shorter = Math.min(before.length, after.length);
  const growth = after.length - before.length;
  let prefix = matching(before, 0, after, shorter);
  if (prefix === shorter && growth === 0) return [];
  let suffix = 0;
  while (suffix < shorter && same(before[before.length - 1 - suffix], after[after.length - 1 - suffix])) suffix++;
  // Among equal items the change could be anywhere, and an end is likeliest.
  prefix = suffix === shorter && prefix < shorter ? 0 : prefix - (prefix % stride);
  suffix = Math.min(suffix - (suffix % stride), shorter - prefix);
  const replaced = shorter - prefix - suffix;
  const middle = { at: prefix, removed: before.length - prefix - suffix, added: after.length - prefix - suffix };
  if (replaced === 0) return [middle];

  const stores = storesBetween(before, after, prefix, growth === 0 ? shorter - suffix : shorter, stride);
  const stored = stores.reduce((sum, store) => sum + store.added, 0);
  const kept = before.length - stride;
  if (stored > SHORT && growth >= 0 && matching(before, stride, after, kept) === kept) {
    return [
      { at: 0, removed: stride, added: 0 },
      { at: kept, removed: 0, added: after.length - kept },
    ];
  }
  if (growth === 0) return stores;
  if (stored >= replaced) return [middle];
  return [...stores, { at: shorter, removed: before.length - shorter, added: after.length - shorter }];
}

module.exports = { splicesBetween };
