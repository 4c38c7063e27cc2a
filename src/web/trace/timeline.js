// Movements, and the timeline that they make. The rules that chose them are not here.

import {
  add,
  carried,
  cross,
  distance,
  hinge,
  QUARTER_TURN,
  TOWARD,
  times,
  turned,
  UP,
} from "./drawing/geometry.js";

const TRAIL_LENGTH = 12;

/** @type {(progress: number) => number} */
export const eased = (progress) => progress * progress * (3 - 2 * progress);

/** @type {(moment: Moment) => boolean} */
export const sphereIsInside = ({ seat, pose }) =>
  seat !== undefined && distance(seat, pose.centre) < 1.2;

/** @type {(from: Moment, turn: Turn) => Beat} */
export function turnBeat(from, turn) {
  const trail = [...from.trail, from.pose.centre].slice(-TRAIL_LENGTH);
  return (progress) => {
    const fraction = eased(progress);
    return {
      ...from,
      pose: turned(from.pose, turn, fraction),
      trail,
      seat: seatWhileTurning(from, turn, fraction),
      turning: progress < 1 ? { turn, from: from.pose } : undefined,
    };
  };
}

/** @type {(from: Moment, turn: Turn, fraction: number) => Vector | undefined} */
function seatWhileTurning(from, turn, fraction) {
  const { seat, pose } = from;
  if (!seat) return undefined;
  if (sphereIsInside(from)) return carried(seat, pose, turn, fraction);
  // A sphere that has left flies on until it is well clear, or it would seem to be still inside.
  const ahead = cross(hinge(pose, turn).axis, UP);
  const flight = times(ahead, 6 * Math.sin(fraction * QUARTER_TURN));
  return add(seat, flight, times(UP, (0.5 - seat[2]) * fraction ** 2));
}

/** @type {(from: Moment, side: Side, isBounce: boolean) => Beat} */
export function moveBeat(from, side, isBounce) {
  /** @type {(length: number) => Moment} */
  const moved = (length) => ({
    ...from,
    seat: from.seat && add(from.seat, times(TOWARD[side], length)),
  });
  if (side === "B") return (progress) => moved(progress ** 2);
  // As above: just over the top, it would seem to be still inside.
  if (side === "T" && !sphereIsInside(moved(1))) return (progress) => moved(2.2 * eased(progress));
  if (!isBounce) return (progress) => moved(eased(progress));
  const crouch = 0.25;
  return (progress) => {
    if (progress < crouch) {
      return { ...from, squash: 0.4 * Math.sin((Math.PI * progress) / crouch) };
    }
    // A parabola that overshoots, then drops into place.
    const flight = (progress - crouch) / (1 - crouch);
    return moved(flight + 2.6 * flight * (1 - flight));
  };
}

/**
 * A turn in the hand: the die stays over its tile, so that this is not taken for a roll.
 * @type {(from: Moment, turn: Turn) => Beat}
 */
export const turnInPlaceBeat = (from, turn) => (progress) => {
  const fraction = eased(progress);
  const lift = progress < 1 ? 0.7 * Math.sin(Math.PI * fraction) ** 0.6 : 0;
  const { axes } = turned(from.pose, turn, fraction);
  return {
    ...from,
    pose: { centre: add(from.pose.centre, times(UP, lift)), axes },
    turning: progress < 1 ? { turn, from: from.pose, isInPlace: true } : undefined,
  };
};

/**
 * Fades out and in again, for a change that is no movement.
 * @type {(from: Moment, to: Moment) => Beat}
 */
export const cutBeat = (from, to) => (progress) => ({
  ...(progress < 0.5 ? from : to),
  opacity: Math.min(1, Math.abs(3 * progress - 1.5)),
});

/**
 * Tips a little, and falls back.
 * @type {(from: Moment, turn: Turn) => Beat}
 */
export const balkBeat = (from, turn) => (progress) =>
  progress < 1 ? turnBeat(from, turn)(0.27 * Math.sin(Math.PI * progress)) : from;

export class Timeline {
  /**
   * The movements of each step.
   * @type {Beat[][]}
   */
  beats = [];

  /** @param {Moment} start */
  constructor(start) {
    /** The start, then the moment after each step. */
    this.rests = [start];
  }

  get last() {
    return this.rests[this.beats.length];
  }

  /**
   * Each movement starts where the one before it ends.
   * @param {((from: Moment) => Beat)[]} movements
   */
  addStep(movements) {
    let now = this.last;
    const beats = movements.map((movement) => {
      const beat = movement(now);
      now = beat(1);
      return beat;
    });
    this.beats.push(beats);
    this.rests.push(now);
  }

  /**
   * Time counts steps: 0 is the start, and 2.5 is halfway through the third.
   * @param {number} time
   */
  at(time) {
    const done = Math.floor(time);
    if (time === done || this.beats[done].length === 0) return this.rests[done];
    const beatTime = (time - done) * this.beats[done].length;
    return this.beats[done][Math.floor(beatTime)](beatTime % 1);
  }
}
