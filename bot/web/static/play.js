// The table that the server last sent, and what the player has asked for since.
/** @import {Action, Card, Game, Message, Pile, PileId, Table, TableMessage} from "./protocol.js" */
/** @import {Connection} from "./connection.js" */
import { FACE_DOWN } from "./cards.js";

/**
 * Something asked for. `cards` are those that were meant: if they have moved by its turn, it is dropped.
 * A tap waits here too, since only the next table can say what it does.
 * @typedef {{action: Action, cards?: Card[], unshown?: boolean, version?: number}
 *   | {action: {do: "tap", source: PileId}, cards: Card[], then: (next?: Wish) => void}} Wish
 */

const MOST_WISHES = 6;

export class Play {
  /** @type {Game | null} */
  game = null;
  /** @type {Table | null} */
  table = null;
  /** @type {Wish[]} */
  wishes = [];
  /** @type {(answer?: Message) => void} Without an answer, only the wishes have changed. */
  onChange = () => {};
  /** @type {Wish | null} */
  #sent = null;
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** Whether the legal moves are those of the table on show. */
  get settled() {
    return this.wishes.every((wish) => wish.action.do === "hint" || "unshown" in wish);
  }

  /** @param {PileId} source Shortest first. */
  liftsOf(source) {
    return (this.table?.legal ?? []).filter((lift) => lift.source === source).sort((a, b) => a.cards - b.cards);
  }

  /** The piles as they will be if every wish comes true. */
  get piles() {
    /** @type {Map<PileId, Pile>} */
    const piles = new Map(this.table?.piles.map((pile) => [pile.id, { ...pile, cards: [...pile.cards] }]));
    const waste = this.game?.piles.find((each) => each.kind === "waste");
    let deals = this.table?.can.deal ? Math.ceil(this.table.stock.size / (this.game?.fan ?? 1)) : 0;
    for (const wish of this.wishes) {
      // A newer table may have it already: its answer was lost, and the server is about to say so.
      if ("unshown" in wish || ("version" in wish && wish.version !== this.table?.version)) continue;
      const { action, cards = [] } = wish;
      if (action.do === "move" && endsWith(piles.get(action.source), cards)) {
        piles.get(action.source)?.cards.splice(-cards.length);
        piles.get(action.target)?.cards.push(...cards);
      } else if (action.do === "deal" && waste && deals-- > 0) {
        piles.get(waste.id)?.cards.push(FACE_DOWN);
      }
    }
    return [...piles.values()];
  }

  /** @param {Wish} wish */
  wish(wish) {
    if (this.wishes.length < MOST_WISHES) this.wishes.push(wish);
    this.#sendNext();
    this.onChange();
  }

  /** @param {TableMessage} message */
  take({ table, game, ending }) {
    if (ending || table.attempt !== this.table?.attempt) this.wishes = [];
    else if (table.version !== this.table.version && !this.#sent) this.wishes = [];
    this.game = game ?? this.game;
    this.table = table;
  }

  async #sendNext() {
    while (!this.#sent && this.table && this.wishes.length) {
      const [wish] = this.wishes, { action, cards } = wish, { attempt, version, piles } = this.table;
      const stale = cards && "source" in action && !endsWith(piles.find((each) => each.id === action.source), cards);
      if (stale || "then" in wish) {
        this.wishes.shift();
        if (stale || !("then" in wish)) this.onChange();
        else this.#before(wish.then);
        continue;
      }
      this.#sent = Object.assign(wish, { version });
      const answer = await this.#connection.ask({ ...wish.action, attempt, version });
      // What was asked for after a refused move counted on it.
      this.wishes = "refusal" in answer ? [] : this.wishes.filter((each) => each !== wish);
      if (answer.type === "table") this.take(answer);
      this.#sent = null;
      this.onChange(answer);
    }
  }

  /** @param {(next?: Wish) => void} tap What it asks for goes ahead of the later wishes. */
  #before(tap) {
    const later = this.wishes.splice(0);
    tap(later[0]);
    this.wishes.push(...later);
    this.onChange();
  }
}

/** @type {(pile: Pile | undefined, cards: Card[]) => boolean} */
const endsWith = (pile, cards) => String(pile?.cards.slice(-cards.length)) === String(cards);
