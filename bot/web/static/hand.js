// What the player holds, and what a tap or a drop then asks for.
/** @import {Board, Grip} from "./board.js" */
/** @import {Play, Wish} from "./play.js" */
/** @import {Action, Lift, PileId} from "./protocol.js" */
import { FACE_DOWN, spoken } from "./cards.js";
import { STOCK } from "./layout.js";
import { speak, tell } from "./notes.js";
import { counted, nameOf } from "./piles.js";

export class Hand {
  /** @type {Grip | null} */
  held = null;
  /** @type {PileId | null} */
  aimed = null;
  /** The game is over, or its replay is on show. */
  idle = true;
  /** What is held is under a finger or the mouse. */
  dragging = false;
  #heldCards = "";
  /** @type {Grip | null} What a waiting tap has picked up, for the tap after it, if a drag has filled the hand. */
  #aside = null;
  #play;
  #board;

  /**
   * @param {Play} play
   * @param {Board} board
   */
  constructor(play, board) {
    this.#play = play;
    this.#board = board;
  }

  /** @returns {Lift | undefined} */
  get #lift() {
    const { held } = this;
    if (!held || !this.#play.settled) return undefined;
    return this.#play.liftsOf(held.source).find((each) => each.cards === held.cards);
  }

  get targets() {
    return this.#lift?.targets ?? [];
  }

  /** @param {PileId} id */
  isHome(id) {
    return this.#play.game?.piles.some((each) => each.id === id && each.kind === "foundation");
  }

  light() {
    const { table, wishes, settled } = this.#play, hint = settled && !this.idle ? table?.hint : null;
    const tap = this.#waitingTap;
    if (this.held) this.#board.light(this.held, this.targets, this.aimed);
    else if (tap) this.#board.light({ source: tap.action.source, cards: tap.cards.length }, []);
    else this.#board.light(hint ?? null, hint ? [hint.target] : []);
    this.#board.buttons.get(STOCK)?.classList.toggle("pressed", wishes.some((wish) => wish.action.do === "deal"));
  }

  /** @param {Grip | null} grip */
  hold(grip) {
    this.held = grip;
    this.#heldCards = grip ? String(this.#cardsOf(grip)) : "";
    this.aimed = null;
    this.light();
  }

  /** @param {Grip} grip */
  startDrag(grip) {
    this.dragging = true;
    this.#aside = null;
    this.hold(grip);
    warnOfCost(this.#lift);
  }

  /** Autoplay, or a move made elsewhere, may have taken the cards. */
  stillHolds() {
    return this.held !== null && String(this.#cardsOf(this.held)) === this.#heldCards;
  }

  /** @param {Grip} grip */
  #cardsOf({ source, cards }) {
    return this.#play.piles.find((pile) => pile.id === source)?.cards.slice(-cards) ?? [];
  }

  /**
   * What comes up when a card is taken hold of: its run if that can move, or else the nearest above it that can.
   * @param {Grip} touched
   * @returns {Grip | null}
   */
  reach(touched) {
    const cards = this.#cardsOf(touched), { source } = touched;
    if (this.idle || !cards.length || cards.includes(FACE_DOWN)) return null;
    if (!this.#play.settled) return { source, cards: cards.length };
    return { source, cards: this.#play.liftsOf(source).findLast((each) => each.cards <= cards.length)?.cards ?? 1 };
  }

  /**
   * @param {Grip} touched
   * @param {boolean} byKey Then no card of the pile was pointed at, and further presses go through its runs.
   */
  tap(touched, byKey = false) {
    const { held } = this, { source } = touched, lifts = this.#play.liftsOf(source);
    if (this.idle) return;
    if (source === STOCK) return this.act({ do: "deal" });
    const grip = this.reach(touched);
    // Even an empty pile may be where an earlier tap's card is to go.
    if (!this.#play.settled && (grip || this.#waitingTap)) return this.#later(touched, () => this.tap(touched, byKey));
    if (held && held.source !== source) {
      const free = !this.targets.includes(source) && !this.isHome(source) && lifts.length;
      if (!free) return this.drop(source);
    } else if (held && (byKey || grip?.cards === held.cards)) {
      return this.#announce(byKey ? lifts.find((each) => each.cards > held.cards) : undefined);
    }
    this.hold(null);
    if (!grip) return speak("Nothing to pick up there.");
    const lift = lifts.find((each) => each.cards >= grip.cards);
    if (!lift) {
      this.#board.shake(grip);
      return speak(`${spoken(this.#cardsOf(grip)[0])} has nowhere to go.`);
    }
    // One tap plays only what was surely meant: nothing that costs several moves, and no run but the one touched.
    const meant = byKey ? lifts.length === 1 : lift.cards === touched.cards;
    if (!meant || !lift.only || isCostly(lift)) return this.#announce(lift);
    this.held = lift;
    this.drop(lift.only);
  }

  /** A second click at once sends the held card home. It never plays the card underneath. */
  tapAgain() {
    const first = this.#waitingTap;
    if (first) return this.#later({ source: first.action.source, cards: first.cards.length }, () => this.tapAgain());
    const home = this.targets.find((id) => this.isHome(id));
    if (home) this.drop(home);
  }

  get #waitingTap() {
    return this.#play.wishes.findLast((wish) => "then" in wish);
  }

  /**
   * Keeps a tap until the table that it was made on has come. By then the player may be dragging other cards.
   * @param {Grip} touched
   * @param {() => void} tap
   */
  #later(touched, tap) {
    /** @param {Wish | undefined} next Anything but a tap puts back what this one picks up. */
    const then = (next) => {
      const dragged = this.held;
      if (this.dragging) this.hold(this.#aside);
      tap();
      if (next && !("then" in next)) this.hold(null);
      this.#aside = this.held;
      if (this.dragging) this.hold(dragged);
    };
    this.#play.wish({ action: { do: "tap", source: touched.source }, cards: this.#cardsOf(touched), then });
  }

  /** @param {Lift | undefined} lift */
  #announce(lift) {
    const { game } = this.#play;
    this.hold(lift ?? null);
    if (!lift || !game) return speak("Put back.");
    const more = lift.cards > 1 ? ` and ${counted(lift.cards - 1, "card")} on it` : "";
    const places = lift.targets.map((id) => nameOf(game, id)).join(", ");
    speak(`Holding ${spoken(this.#cardsOf(lift)[0])}${more}. It can go to ${places}.`);
    warnOfCost(lift);
  }

  /** @param {PileId} onto Any foundation stands for the one that takes the card. */
  drop(onto) {
    const { held, targets } = this;
    if (!held) return;
    const target = (!targets.includes(onto) && this.isHome(onto) && targets.find((id) => this.isHome(id))) || onto;
    // A move that isn't on the list is only sent to hear why.
    const unshown = this.#play.settled && !targets.includes(target) ? { unshown: true } : {};
    const cards = this.#cardsOf(held);
    this.held = this.aimed = null;
    this.#play.wish({ action: { do: "move", source: held.source, target, cards: held.cards }, cards, ...unshown });
  }

  /** @param {Action} action */
  act(action) {
    if (this.idle) return;
    this.held = null;
    this.#play.wish({ action });
  }
}

/** @param {Lift | undefined} lift */
const isCostly = (lift) => (lift?.costs ?? 1) > 1;

/** @param {Lift | undefined} lift */
function warnOfCost(lift) {
  if (isCostly(lift)) tell(`These move one at a time, which takes up to ${lift?.costs} moves.`);
}
