// The shapes of what the editor's scripts pass around. Only the type checker reads this file.
// The server's side is in webapp/participant/editor.py.

/** @import { Draft } from "./draft.js" */
/** @import { Rewriting } from "./rewriting.js" */
/** @import { Saliency } from "./saliency.js" */
/** @import { Tidying } from "./tidying.js" */

/** @typedef {string} Place Where a swap goes: "3" is the word at index 3, and "3+2" two words from there. */

/** @typedef {Record<Place, string>} Swaps The new words by place. An empty string is a removal. */

/**
 * A swap as the server takes and stores it.
 * @typedef {object} Edit
 * @property {number} index
 * @property {string} new
 * @property {number} [span]
 * @property {boolean} [tidy] Whether punctuation and capitals change along with a removal.
 */

/**
 * A version of the text that the victim has judged. The server calls it an iteration.
 * @typedef {object} Version
 * @property {number} number The original is 0, and the checks count from 1.
 * @property {string | null} text What the worker's text box holds, if they have one.
 * @property {Edit[]} edits
 * @property {string[]} unknown_words
 * @property {number} prediction
 * @property {boolean} fooled
 * @property {number[]} probabilities
 */

/**
 * What the server says about any attempt.
 * @typedef {object} Attempt
 * @property {string} attempt The attempt's id.
 * @property {number} task
 * @property {number} place Which of the task's texts this is, counted from 1.
 * @property {number} count
 * @property {boolean} started
 * @property {number} label
 * @property {number | null} target
 * @property {string[]} labels
 * @property {{writes: boolean, fools: boolean, main: boolean, may_give_up: boolean}} kind
 * @property {number} min_iterations
 * @property {number} max_iterations 0 means no limit.
 * @property {number} min_words
 * @property {boolean} phrases
 * @property {boolean} free Whether the worker rewrites the original in a text box.
 * @property {"off" | "plain" | "guided"} suggestions
 * @property {"first_flip" | "confirmed"} keep
 * @property {boolean} scores Whether the victim gives probabilities, and not only a label.
 * @property {"live" | "original" | "off"} saliency_mode
 * @property {boolean} may_move_on
 * @property {number} versions How many versions there are. A check's reply holds only its own.
 * @property {Version[]} iterations
 * @property {number} [checked] The number of the version that the request checked.
 */

/**
 * What the server adds once the worker has started on a text to edit.
 * @typedef {object} TextToEdit
 * @property {[index: number | null, text: string][]} pieces The words, and the gaps with no index.
 * @property {number[]} [apart] The words that no phrase can join to the word before.
 * @property {string | null} context
 * @property {number} most_changed
 * @property {number} readable_words
 * @property {(number | null)[] | null} saliency The original's, if the server has it yet.
 */

/** @typedef {Attempt & (TextToEdit | {pieces?: undefined})} State The server's latest word on the attempt. */

/**
 * The attempt on screen.
 * @typedef {object} Work
 * @property {State} state
 * @property {Draft} draft
 * @property {Saliency} saliency
 * @property {Tidying} tidying
 * @property {Rewriting | null} rewriting
 */

export {};
