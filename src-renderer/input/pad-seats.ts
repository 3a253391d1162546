// Which pad is whose in a duel. A player's pad is the first that they take up.
import { otherSeat, SEATS, type Seat } from '../../src-shared/games/duel';
import type { PadInTurn } from '../model/intent';
import { MIRROR_MS } from './pad-presses';

/** The index of each player's pad. The two are equal if the players share one. */
type PadOwners = [number | null, number | null];

export interface PadSeating {
  /** Null unless two people are duelling, and one of them is to play. */
  readonly turn: () => Seat | null;
  readonly owners: () => PadOwners;
  readonly setOwners: (owners: PadOwners) => void;
}

export interface PadUse {
  readonly index: number;
  /** Whether anything on it is pressed or pushed, and whether that is a button. */
  readonly isActive: boolean;
  readonly hasButtonDown: boolean;
}

/** Pads that are pressed together are one pad and Steam's mirror of it. */
interface JointPress {
  readonly at: number;
  readonly turn: Seat | null;
  readonly pads: number[];
}

const HOLD_TO_TAKE_MS = 1000;

export class PadSeats {
  private connected: readonly number[] = [];
  private jointPress: JointPress | null = null;
  /** True from when a long press claims a pad until all is let go, so that the press does nothing else. */
  private isIgnoringHold = false;
  private readonly activeSince = new Map<number, number>();
  /** For each pad, those that were pressed with it last time. */
  private readonly mirrors = new Map<number, readonly number[]>();

  constructor(private readonly seating: PadSeating) {}

  get padInTurn(): PadInTurn {
    const turn = this.seating.turn();
    if (turn === null) return 'any';
    const own = this.padOf(turn);
    if (own !== null) return own === this.padOf(otherSeat(turn)) ? 'any' : 'own';
    const taken = this.padsOf(otherSeat(turn));
    const isOneSpare = taken.length > 0 && this.connected.some((index) => !taken.includes(index));
    return isOneSpare ? 'spare' : 'any';
  }

  /** Called on each poll. Returns the pads whose input counts this turn. */
  admittedOf<Use extends PadUse>(pads: readonly Use[], now: number): Use[] {
    this.connected = pads.map(({ index }) => index);
    for (const pad of pads) this.follow(pad, now);
    // After the pads are read, so that a mirror is still seen when the poll that brings it is late.
    if (this.jointPress && now - this.jointPress.at >= MIRROR_MS) this.settle(this.jointPress);
    if (pads.every(({ isActive }) => !isActive)) this.isIgnoringHold = false;
    return this.isIgnoringHold ? [] : pads.filter(({ index }) => this.admits(index));
  }

  private admits(index: number): boolean {
    const turn = this.seating.turn();
    const { padInTurn } = this;
    if (turn === null || padInTurn === 'any') return true;
    return padInTurn === 'own'
      ? index === this.padOf(turn)
      : !this.padsOf(otherSeat(turn)).includes(index);
  }

  private follow({ index, isActive, hasButtonDown }: PadUse, now: number): void {
    const since = this.activeSince.get(index);
    if (!isActive) this.activeSince.delete(index);
    else if (since === undefined) this.notePress(index, now);
    else if (hasButtonDown && now - since >= HOLD_TO_TAKE_MS) this.takeByHolding(index);
  }

  /** A pad that has been unplugged is nobody's. */
  private padOf(seat: Seat): number | null {
    const index = this.seating.owners()[seat];
    return index !== null && this.connected.includes(index) ? index : null;
  }

  /** A player's pad and its mirror, which may report a press a frame earlier or later. */
  private padsOf(seat: Seat): readonly number[] {
    const index = this.padOf(seat);
    if (index === null) return [];
    const pressedWithIt = this.jointPress?.pads.includes(index) ? this.jointPress.pads : [];
    return [index, ...(this.mirrors.get(index) ?? []), ...pressedWithIt];
  }

  private notePress(index: number, now: number): void {
    this.activeSince.set(index, now);
    this.jointPress ??= { at: now, turn: this.seating.turn(), pads: [] };
    this.jointPress.pads.push(index);
  }

  /** Gives an unclaimed pad to the player whose turn it is or, if they have their own, to the other player. */
  private settle({ turn, pads }: JointPress): void {
    this.jointPress = null;
    for (const index of pads) this.mirrors.set(index, pads);
    const owners: PadOwners = [this.padOf(0), this.padOf(1)];
    if (turn === null) return;
    const owned = pads.filter((index) => owners.includes(index));
    // After the system renumbers pads, one pad and its mirror can end up belonging to different players.
    if (new Set(owned).size > 1) this.give(otherSeat(turn), null);
    if (owned.length > 0) return;
    const isShared = owners[0] === owners[1];
    const seat = [turn, otherSeat(turn)].find((each) => isShared || owners[each] === null);
    if (seat !== undefined) this.give(seat, pads[0] ?? null);
  }

  private give(seat: Seat, index: number | null): void {
    this.seating.setOwners(seat === 0 ? [index, this.padOf(1)] : [this.padOf(0), index]);
  }

  /** A long press lets a player with no pad share the other's, or lets a third pad replace their own. */
  private takeByHolding(index: number): void {
    const turn = this.seating.turn();
    if (turn === null) return;
    const isThird = SEATS.every(
      (seat) => this.padOf(seat) !== null && !this.padsOf(seat).includes(index),
    );
    const isToShare = this.padInTurn === 'spare' && index === this.padOf(otherSeat(turn));
    if (!isThird && !isToShare) return;
    this.give(turn, index);
    this.isIgnoringHold = true;
  }
}
