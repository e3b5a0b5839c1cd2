// The shapes that the scripts share. `Data` is what src/page/data.rs writes into the page.

/** @import { Run } from "#model/run.mjs" */

/** @typedef {[row: number, col: number]} Spot A place on the board or off it. */
/** @typedef {[start: number, center: number, end: number]} Roles */
/** @typedef {"stack" | "queue" | "list" | "none"} Container */
/** @typedef {"plain" | "good" | "bad"} Tone */

/**
 * Texts are safe to show, and mark code as a sentence does. `line` is 0 where there is none.
 * A return's `depth` is that of the call it ends, or 0 if that call was not recorded.
 * @typedef {{ line: number } & (
 *   | { kind: "call", name: string, label: string, repeats?: number, whole?: string, sentence?: string }
 *   | { kind: "return", depth: number, value?: string }
 *   | { kind: "move", disk: number, from: number, to: number }
 *   | { kind: "visit" | "push" | "mark" | "outside" | "visited", at: Spot }
 *   | { kind: "output", brief: string, text: string }
 *   | { kind: "diverge" }
 *   | { kind: "omitted", count: number, moves: number }
 *   | { kind: "end", status: string }
 *   | { kind: "line" }
 * )} Happening
 */

/**
 * Every step of one three-peg tower, whose top disk is `parked + 1`.
 * @typedef {{ kind: "tower", line: number, method: string, disks: number, parked: number, pegs: Roles }} Tower
 */
/** @typedef {{ kind: "lines", line: number, lines: number[] }} Lines Plain steps in a row, by their lines. */
/** @typedef {Happening | Tower | Lines} Part */

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {string} label
 * @property {string} [whole] The label in full, where it is cut short.
 * @property {bigint} first The step that enters it.
 * @property {bigint | null} last The step at which it returns, if it does.
 * @property {Call | null} caller
 * @property {number} depth From 1.
 * @property {string} [value]
 * @property {number} [repeats] The step of an earlier call with the same arguments.
 * @property {{ disks: number, parked: number, roles: Roles }} [task] What a call of a tower moves.
 */

/**
 * @typedef {object} Step
 * @property {Happening} event
 * @property {bigint} moves The moves made so far, this one included.
 * @property {Call | null} call The innermost open call, counting one that this step enters or leaves.
 */

/**
 * @typedef {object} Moved
 * @property {number} disk
 * @property {number} from
 * @property {number} to
 * @property {"no-peg" | "empty" | "same" | "on-smaller" | null} foul
 * @property {number} [below]
 */

/**
 * @typedef {object} Pegs
 * @property {"pegs"} kind
 * @property {number[][]} stacks The disks on each peg, bottom first.
 * @property {number} disks
 * @property {Moved | null} moved
 * @property {Roles | null} roles
 * @property {[top: number, bottom: number] | null} active The disks that the current call moves.
 * @property {number} [held] The disk that the learner has picked up.
 */

/** @typedef {{ size: number, cells: number[], goalIsMinusOne: boolean }} Board */
/** @typedef {{ from: Spot, to: Spot, rejected: "outside" | "visited" | null }} Jump */

/**
 * @typedef {object} Grid
 * @property {"grid"} kind
 * @property {Board} board
 * @property {Uint8Array} marked The visited array, in reading order.
 * @property {boolean} hasMarks
 * @property {boolean} isTable Whether the marks say "reachable" rather than "visited".
 * @property {Uint8Array} seen The cells on which the search has stood.
 * @property {Int32Array} cameFrom The cell whose jump first led to each, or −1.
 * @property {Spot | null} current
 * @property {Jump | null} jump
 * @property {Container} container
 * @property {Spot[]} waiting Oldest first.
 * @property {Spot[]} route
 * @property {bigint[] | null} ways
 * @property {View | null} [data] A program's own marks and queue, to draw in place of `marked` and `waiting`.
 */

/**
 * A container, as src/page/film/view.rs writes it.
 * @typedef {object} Panel
 * @property {string[]} names All the names of its object.
 * @property {string} shape
 * @property {string} key Of its variable.
 * @property {number | null} object
 * @property {PanelRow[]} rows
 * @property {number} first The index of each row's first cell.
 * @property {[rows: number, columns: number]} size
 * @property {[kind: string, row: number, column: number | null, label: string][]} marks
 * @property {number[]} waiting
 */

/**
 * @typedef {object} PanelRow
 * @property {string} label
 * @property {number | null} object
 * @property {string[]} cells For `readCell`.
 * @property {number | null} sameAs An earlier row that is the very same object.
 * @property {boolean} isVisited
 * @property {(number | null)[]} links The row that each of a node's edges leads to.
 */

/** @typedef {{ name: string, value: string, whole: string | null, isSet: boolean, key: string }} Scalar */
/** @typedef {{ kind: "data", variables: Scalar[], panels: Panel[], inView: number[] }} View */
/** @typedef {{ name: string, key: string, index: number | null }} Place A variable, an object or an item. */

/**
 * A variable at its largest: see src/page/film/plan.rs.
 * @typedef {object} Slot
 * @property {string} name
 * @property {string} shape
 * @property {boolean} isChosen
 * @property {number} rows
 * @property {number} columns
 * @property {number} widest
 * @property {number} widestLabel
 * @property {string[]} marks
 * @property {boolean} hasVisited
 * @property {boolean} hasSharedRows
 * @property {string[]} nodes
 * @property {[from: string, to: string][]} edges
 */
/** @typedef {{ scalars: Slot[], panels: Slot[] }} Plan */

/** @typedef {Pegs | Grid | View | { kind: "empty" }} Stage */

/**
 * @typedef {Omit<Grid, "board" | "marked" | "seen" | "cameFrom" | "ways" | "waiting" | "route"> & {
 *   marked: number[][], seen: number[][], ways: string[][] | null,
 *   waiting: number[], route: number[], cameFrom: number[][] }} PackedGrid
 */
/** @typedef {Exclude<Stage, Grid> | PackedGrid} PackedStage */

/** @typedef {Pick<Scene, "line" | "sentence" | "tone" | "turn"> & { stage: PackedStage }} FilmFrame */
/** @typedef {{ first: number, bytes: Uint8Array }} Reel A frame and the patches that follow it, as JSON. */

/**
 * What src/page/program.rs tells of a program with data.
 * @typedef {object} Program
 * @property {Record<string, number[]>} writes
 * @property {[first: number, label: string][]} recursion
 * @property {{ step: number, line: number, target: [key: string, index: number] | null,
 *   prompt: string, hint: string, choices: string[], right: number }[]} questions
 */

/**
 * @typedef {{ run: Run, start: Stage, method: string | null, seek: (step: bigint) => Scene }} Replay
 */

/**
 * The run just after one step. Step 0 is before the first.
 * @typedef {object} Scene
 * @property {bigint} step
 * @property {Happening | null} event
 * @property {bigint} moves
 * @property {Call | null} call
 * @property {Stage} stage
 * @property {string} sentence
 * @property {Tone} tone
 * @property {number} line From 1, or 0 for none.
 * @property {number | null} [turn] The step at which the loop around this one next turns or ends.
 */

/**
 * @typedef {string
 *   | { name: string, particles?: string[], variants?: Record<string, Piece[]> }} Piece
 */

/** @typedef {Record<"visit" | "outside" | "visited" | "push" | "won" | "lost", number>} SearchLines */

/**
 * @typedef {object} Data
 * @property {Record<string, Piece[]>} wording
 * @property {Record<string, number>} lines The pseudo-code lines, by name.
 * @property {Record<string, SearchLines>} searchLines
 * @property {string | null} method Null for a learner's program.
 * @property {string[]} methods The methods to switch between; none if the input is fixed.
 * @property {Board | null} board
 * @property {PackedStage} start
 * @property {string | null} step The step at which the page was asked to open.
 * @property {string} opening Where it opens otherwise: the end of reading the input.
 * @property {number | null} blamed The first run of the line that `check` blames.
 * @property {{ texts: string[], rows: any[][] }} run
 * @property {Program | null} program
 * @property {{ plan: Plan, reels: Reel[] } | null} film Null for a run with a tower.
 */

/**
 * @typedef {Omit<Data, "run" | "program" | "film"> & { run: string, program: string,
 *   film: { plan: Plan, stretches: { packed: string, reels: number[][] }[] } | null }} PackedData
 */

export {};
