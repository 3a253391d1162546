// Which pad is whose in a duel. A player's pad is the first that is pressed in their turn.
import { otherSeat, type Seat } from '../../src-shared/games/duel';
import type { PadInTurn, PadOwners } from '../model/intent';
import { MIRROR_MS } from './pad-presses';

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

/** Pads that are pressed together may be one pad and Steam's mirror of it. */
interface JointPress {
  readonly at: number;
  readonly turn: Seat | null;
  readonly pads: number[];
}

const HOLD_TO_TAKE_MS = 1000;

const overlap = (some: readonly number[], others: readonly number[]): boolean =>
  some.some((index) => others.includes(index));

export class PadSeats {
  private connected: readonly number[] = [];
  private active: readonly number[] = [];
  private jointPress: JointPress | null = null;
  /** True from when a long press takes the turn until all is let go, so that the press does nothing else. */
  private isIgnoringHold = false;
  /** The turn in which the last press was made, if that came from a pad that is shut out. */
  private disputedTurn: Seat | null = null;
  /** For each pad that is shut out, when its button went down. */
  private readonly heldSince = new Map<number, number>();
  /** For each pad, those that were pressed with it last time. */
  private readonly mirrors = new Map<number, readonly number[]>();

  constructor(private readonly seating: PadSeating) {}

  get padInTurn(): PadInTurn {
    const turn = this.seating.turn();
    if (turn === null) return 'any';
    if (!this.isOpen(turn)) return this.disputedTurn === turn ? 'disputed' : 'own';
    const isWaiting = this.padsOf(turn).length === 0;
    const taken = this.withMirrors(this.padsOf(otherSeat(turn)));
    const isOneSpare = taken.length > 0 && this.connected.some((index) => !taken.includes(index));
    return isWaiting && isOneSpare ? 'spare' : 'any';
  }

  /** Called on each poll. Returns the pads whose input counts this turn. */
  admittedOf<Use extends PadUse>(pads: readonly Use[], now: number): Use[] {
    this.connected = pads.map(({ index }) => index);
    const active = pads.filter(({ isActive }) => isActive).map(({ index }) => index);
    for (const index of active) if (!this.active.includes(index)) this.notePress(index, now);
    this.active = active;
    // After the pads are read, so that a mirror is still seen when the poll that brings it is late.
    if (this.jointPress && now - this.jointPress.at >= MIRROR_MS) this.settle(this.jointPress);
    for (const pad of pads) this.followHold(pad, now);
    if (active.length === 0) this.isIgnoringHold = false;
    return this.isIgnoringHold ? [] : pads.filter(({ index }) => this.admits(index));
  }

  /** An index is only a socket: the next pad to be given it may be anyone's. */
  unplug(index: number): void {
    const without = (seat: Seat): number[] => this.padsOf(seat).filter((each) => each !== index);
    this.seating.setOwners([without(0), without(1)]);
    this.mirrors.delete(index);
  }

  private padsOf(seat: Seat): readonly number[] {
    return this.seating.owners()[seat];
  }

  /** Whether a player has no pad, or shares one. */
  private isOpen(seat: Seat): boolean {
    const own = this.padsOf(seat);
    return own.length === 0 || overlap(own, this.padsOf(otherSeat(seat)));
  }

  /** A mirror may report a press a frame earlier or later than its pad. */
  private withMirrors(pads: readonly number[]): number[] {
    const pressedNow = this.jointPress?.pads ?? [];
    return [
      ...pads.flatMap((index) => this.mirrors.get(index) ?? [index]),
      ...(overlap(pads, pressedNow) ? pressedNow : []),
    ];
  }

  private admits(index: number): boolean {
    const turn = this.seating.turn();
    const { padInTurn } = this;
    if (turn === null || padInTurn === 'any') return true;
    return padInTurn === 'spare'
      ? !this.withMirrors(this.padsOf(otherSeat(turn))).includes(index)
      : this.padsOf(turn).includes(index);
  }

  private notePress(index: number, now: number): void {
    this.jointPress ??= { at: now, turn: this.seating.turn(), pads: [] };
    this.jointPress.pads.push(index);
  }

  /** An open seat takes all the pads of a press. If that was two people's, the next press tells which to keep. */
  private settle({ turn, pads }: JointPress): void {
    this.jointPress = null;
    for (const index of pads) this.mirrors.set(index, pads);
    this.disputedTurn = turn;
    if (turn === null) return;
    const own = this.padsOf(turn).filter((index) => pads.includes(index));
    if (own.length > 0) this.give(turn, own);
    else if (this.isOpen(turn) && !overlap(pads, this.padsOf(otherSeat(turn))))
      this.give(turn, pads);
  }

  /** A long press gives the turn to a pad that is shut out, whether it is the other player's or a third. */
  private followHold({ index, hasButtonDown }: PadUse, now: number): void {
    const turn = this.seating.turn();
    const pads = this.withMirrors([index]);
    const since = this.heldSince.get(index) ?? now;
    if (turn === null || !hasButtonDown || pads.some((each) => this.admits(each))) {
      this.heldSince.delete(index);
    } else if (now - since < HOLD_TO_TAKE_MS) {
      this.heldSince.set(index, since);
    } else {
      this.give(turn, pads);
      this.isIgnoringHold = true;
    }
  }

  private give(seat: Seat, pads: readonly number[]): void {
    this.disputedTurn = null;
    const connected = pads.filter((index) => this.connected.includes(index));
    this.seating.setOwners(seat === 0 ? [connected, this.padsOf(1)] : [this.padsOf(0), connected]);
  }
}
