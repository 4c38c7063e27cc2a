// Turns a case's `move`, `roll` and `turns` into movement. The rules that chose them are not here.

const TRAIL_LENGTH = 12;
/** @type {Record<Turn, Turn>} */
const UNDO = { N: "S", S: "N", E: "W", W: "E", cw: "ccw", ccw: "cw" };

/** @type {(progress: number) => number} */
const eased = (progress) => progress * progress * (3 - 2 * progress);

/** @type {(moment: Moment) => boolean} */
const sphereIsInside = ({ seat, pose }) => seat !== undefined && distance(seat, pose.centre) < 1.2;

/** @type {(from: Moment, turn: Turn) => Beat} */
function turnBeat(from, turn) {
  const landed = turned(from.pose, turn, 1);
  const trail = [...from.trail, from.pose.centre].slice(-TRAIL_LENGTH);
  return (progress) => {
    const fraction = eased(progress);
    const nearest = fraction < 0.5 ? from.pose : landed;
    return {
      pose: turned(from.pose, turn, fraction),
      trail,
      seat: seatWhileTurning(from, turn, fraction),
      turning: progress < 1 ? { turn, from: from.pose, nearest } : undefined,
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
function moveBeat(from, side, isBounce) {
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

/** @type {(shown: Case) => Timeline} */
function buildTimeline(shown) {
  const pose = startingPose(shown.start.position);
  const seat =
    shown.kind === "dance" ? add(pose.centre, cornerOffset(shown.start.sphere)) : undefined;
  /** @type {Moment} */
  let now = { pose, seat, trail: [] };
  /** @type {Turn[]} */
  let wayBack = [];
  const rests = [now];
  const beats = shown.steps.map((step) => {
    /** @type {Beat[]} */
    const ownBeats = [];
    /** @type {(beat: Beat) => void} */
    const perform = (beat) => {
      ownBeats.push(beat);
      now = beat(1);
    };
    if ("turns" in step) {
      for (const turn of [...wayBack, ...step.turns]) perform(turnBeat(now, turn));
      wayBack = step.lasts ? [] : step.turns.map((turn) => UNDO[turn]).reverse();
    } else {
      if (step.move) perform(moveBeat(now, step.move, step.rule === "bounce"));
      if (step.roll) perform(turnBeat(now, step.roll));
    }
    rests.push(now);
    return ownBeats;
  });
  return { rests, beats };
}

/**
 * Time counts steps: 0 is the start, and 2.5 is halfway through the third.
 * @type {(timeline: Timeline, time: number) => Moment}
 */
function momentAt({ rests, beats }, time) {
  const done = Math.floor(time);
  if (time === done || beats[done].length === 0) return rests[done];
  const beatTime = (time - done) * beats[done].length;
  return beats[done][Math.floor(beatTime)](beatTime % 1);
}
