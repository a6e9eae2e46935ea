// What the server and the pages say to each other. Types only: this file is checked, never served.

/**
 * Left, right, down, clockwise, anticlockwise, half a turn, hold and hard drop.
 * @typedef {"l" | "r" | "d" | "x" | "z" | "a" | "c" | "h"} Action
 * @typedef {{ t: "start" | "pause" | "resume" | "quit" | "ping" } | { t: "answer", choice: number }} Command
 */

/**
 * @typedef {{ score: number, lines: number, reason: Ending | null, saved: boolean }} Result
 * @typedef {{ place: number, nickname: string, score: number }} Winner
 * @typedef {{ rank: number, nickname: string, score: number }} Standing
 * @typedef {{ rows: number[], spin: boolean, b2b: number, combo: number }} Clear
 */

/**
 * @typedef {object} Me
 * @property {string | null} nickname
 * @property {number | null} best
 * @property {number} games
 * @property {string | null} ticket
 * @property {boolean} has_email
 * @property {boolean} may_enter
 * @property {{ rank: number, of: number } | null} place Where they stand, or would if they entered.
 * @property {"hidden" | "unlisted" | null} left_out
 * @property {number | null} prize The place that they have won.
 * @property {Result | null} last
 */

/**
 * @typedef {object} Hello
 * @property {"hello"} t
 * @property {string} title
 * @property {string} consent
 * @property {boolean} consent_is_default
 * @property {number} game_ms
 * @property {number} name_length
 * @property {number} min_lines
 * @property {boolean} asks_email
 * @property {number | null} opens_in_ms
 * @property {number | null} closes_in_ms Negative once the contest has closed.
 * @property {boolean} registration_open
 * @property {string | null} url
 * @property {Me} me
 */

/**
 * What changed in a game. A cell is y × 10 + x, with y counted up from the floor.
 * @typedef {object} Update
 * @property {"g"} t
 * @property {boolean} [full] Forget the old state first.
 * @property {number} [n] Actions received on this connection.
 * @property {[string, number, number, number, number, number] | null} [p] Letter, cells, rows to the ghost.
 * @property {[number, string][]} [r] Changed rows.
 * @property {string} [q] Previews.
 * @property {string | null} [h] The held piece.
 * @property {boolean} [k] Whether hold may be used.
 * @property {number} [s] Score.
 * @property {number} [l] Lines.
 * @property {number} [v] Level.
 * @property {number} [ms] Game time left.
 * @property {Clear} [e]
 */

/**
 * @typedef {{ t: "phase", phase: "countdown", ms: number }} Countdown
 * @typedef {{ t: "phase", phase: "paused", ms: number, score: number, lines: number, game_ms: number }} Paused
 * @typedef {{ t: "phase", phase: "question", text: string, choices: string[], ms: number }} Question
 * @typedef {"time" | "top-out" | "quit" | "pause" | "closed" | "fault"} Ending
 * @typedef {{ t: "phase", phase: "over", reason: Ending, score: number, lines: number, me: Me }} Over
 * @typedef {Countdown | { t: "phase", phase: "playing" } | Paused | Question | Over} Phase
 * @typedef {{ t: "verdict", right: boolean, answer: number, bonus: number }} Verdict
 * @typedef {"busy" | "closed" | "not-open" | "limit"} Reason
 * @typedef {{ id: string, values: Record<string, number> }} Sentence
 * @typedef {{ t: "refused", why: Reason, message: string, sentence: Sentence, retry_ms: number | null, position?: number }} Refused
 * @typedef {{ t: "standings", standings: Standing[], playing: number }} Standings
 * @typedef {{ t: "leader", nickname?: string | null, none?: boolean }} Leader
 * @typedef {{ t: "winners", winners: Winner[], to_come: number }} Winners
 * @typedef {{ t: "replaced" } | { t: "pong" }} Signal
 * @typedef {Hello | Update | Phase | Verdict | Refused | Signal | Standings | Leader | Winners} Message
 */

export {};
