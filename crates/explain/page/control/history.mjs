// Keeps the learner's work in the browser's history entry, so that Back and a reload lose none of it.

/**
 * @typedef {object} Entry
 * @property {string} page Which page wrote it, since a file can be written anew under its old name.
 * @property {number} visit Shared by the entries that the page's own links lead to.
 * @property {string} address The fragment of the input, method and step.
 * @property {Record<string, unknown>} parts
 */

/** Browsers limit how often an entry may change, so after a burst of changes each one waits. */
const BURST_CHANGES = 60;
const BURST_MILLISECONDS = 10_000;
const WAIT_MILLISECONDS = 350;

/** @type {Map<string, { save: () => unknown, restore: (saved: any) => void }>} */
const parts = new Map();

/**
 * Adds something that the address does not hold. Parts are restored in the order they were added.
 * @template Saved
 * @param {string} name
 * @param {() => Saved} save Gives what JSON can hold.
 * @param {(saved: Saved) => void} restore
 */
export function keep(name, save, restore) {
  parts.set(name, { save, restore });
}

export class WorkHistory {
  #visit = Math.random();
  /** @type {Entry | null} What the current entry is known to hold. */
  #written = null;
  /** @type {number[]} When the latest changes were made. */
  #times = [];
  #timer = 0;
  #page;
  #addressNow;

  /**
   * @param {string} page
   * @param {() => string} addressNow
   */
  constructor(page, addressNow) {
    this.#page = page;
    this.#addressNow = addressNow;
  }

  /**
   * Takes up the entry that the browser has come to, and says whether that moved the player.
   * @param {(address: string) => boolean} follow Goes to an address, if it points into the run.
   */
  arrive(follow) {
    /** @type {Entry | null} */
    const saved = history.state?.page === this.#page ? history.state : null;
    let hasMoved = false;
    if (!saved) {
      hasMoved = follow(location.hash);
      if (hasMoved) this.#visit = Math.random();
    } else if (saved.visit !== this.#visit) {
      this.#visit = saved.visit;
      hasMoved = follow(saved.address);
      for (const [name, { restore }] of parts) if (name in saved.parts) restore(saved.parts[name]);
    }
    const entry = this.#entryNow();
    this.#write(entry, saved !== null && saved.address !== entry.address && location.hash === saved.address);
    return hasMoved;
  }

  /** Writes down whatever has changed, at once unless much has been written lately. */
  update() {
    if (this.#timer) return;
    const isBusy =
      this.#times.length === BURST_CHANGES && performance.now() - this.#times[0] < BURST_MILLISECONDS;
    if (!isBusy) return this.#writeChanges();
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#writeChanges();
    }, WAIT_MILLISECONDS);
  }

  /** Puts the player's address in the address bar. */
  showAddress() {
    this.#write(this.#entryNow(), true);
  }

  #writeChanges() {
    const entry = this.#entryNow();
    if (JSON.stringify(entry) === JSON.stringify(this.#written)) return;
    this.#write(entry, entry.address !== this.#written?.address);
  }

  /** @returns {Entry} */
  #entryNow() {
    const saved = Object.fromEntries([...parts].map(([name, { save }]) => [name, save()]));
    return { page: this.#page, visit: this.#visit, address: this.#addressNow(), parts: saved };
  }

  /**
   * @param {Entry} entry
   * @param {boolean} showsAddress Otherwise the address bar keeps what it has, such as a section.
   */
  #write(entry, showsAddress) {
    this.#written = structuredClone(entry);
    this.#times = [...this.#times, performance.now()].slice(-BURST_CHANGES);
    history.replaceState(entry, "", showsAddress ? entry.address : null);
  }
}
