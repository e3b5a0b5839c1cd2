// Pegs and disks, for a tower's steps and for the learner's own moves.

/** @import { Happening, Moved, Pegs, Tower } from "#model/types.mjs" */
import { towerPlaces } from "#model/tower.mjs";

/**
 * All the disks on the first of three pegs.
 * @param {number} disks
 * @returns {Pegs}
 */
export function startingPegs(disks) {
  const tower = Array.from({ length: disks }, (_, below) => disks - below);
  return { kind: "pegs", stacks: [tower, [], []], disks, moved: null, roles: null, active: null };
}

/**
 * What taking the top disk of `from` to `to` would be.
 * @param {Pegs} pegs
 * @param {number} from
 * @param {number} to
 * @returns {Moved}
 */
export function judgeMove({ stacks }, from, to) {
  const [source, target] = [stacks[from - 1], stacks[to - 1]];
  const disk = source?.at(-1) ?? 0;
  if (!source || !target) return { disk, from, to, foul: "no-peg" };
  if (disk === 0) return { disk, from, to, foul: "empty" };
  if (from === to) return { disk, from, to, foul: "same" };
  const below = target.at(-1) ?? Infinity;
  return below < disk ? { disk, from, to, foul: "on-smaller", below } : { disk, from, to, foul: null };
}

/**
 * A disk put on a smaller one stays there, so that it can be seen.
 * @param {Pegs} pegs
 * @param {number} from
 * @param {number} to
 */
export function moveDisk(pegs, from, to) {
  pegs.moved = judgeMove(pegs, from, to);
  if (pegs.moved.foul === null || pegs.moved.foul === "on-smaller") {
    pegs.stacks[from - 1].pop();
    pegs.stacks[to - 1].push(pegs.moved.disk);
  }
}

/**
 * @param {Pegs} pegs
 * @param {Happening} event
 */
export function followOnPegs(pegs, event) {
  pegs.moved = pegs.roles = pegs.active = null;
  if (event.kind === "move") moveDisk(pegs, event.from, event.to);
}

/**
 * Puts the disks of a tower where they are after its first `moves` moves.
 * @param {Pegs} pegs
 * @param {Tower} tower
 * @param {bigint} moves
 */
export function advanceTower(pegs, tower, moves) {
  const isOther = (/** @type {number} */ disk) => disk <= tower.parked || disk > tower.parked + tower.disks;
  pegs.stacks = pegs.stacks.map((stack) => stack.filter(isOther));
  for (const [disk, peg] of towerPlaces(tower, moves)) pegs.stacks[peg - 1].push(disk);
}

/**
 * @param {Pick<Pegs, "stacks">} pegs
 * @param {number} disk
 */
export function pegOf({ stacks }, disk) {
  return stacks.findIndex((stack) => stack.includes(disk)) + 1;
}

/**
 * The shortest way to gather every disk on one of three pegs. The largest disk that is out of place
 * must move, so the smaller ones must first gather on the third peg, and so on down.
 * @param {Pegs} pegs
 * @param {number} goal
 * @returns {{ left: bigint, needs: { disk: number, from: number, to: number }[] }} The number of
 *   moves, and the moves that wait on each other, largest disk first. The last can be made now.
 */
export function bestWay(pegs, goal) {
  const needs = [];
  let [left, to] = [0n, goal];
  for (let disk = pegs.disks; disk >= 1; disk--) {
    const from = pegOf(pegs, disk);
    if (from === to) continue;
    needs.push({ disk, from, to });
    left += 1n << BigInt(disk - 1);
    to = 6 - from - to;
  }
  return { left, needs };
}
