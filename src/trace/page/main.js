// Joins the controls to the player, and the player to the drawing.

const RADIANS_PER_PIXEL = 0.008;
const RADIANS_PER_KEY = 0.15;
const caseList = /** @type {HTMLSelectElement} */ (byId("cases"));
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));

/** @type {(shown: Case, player: Player, orbit: Orbit) => void} */
function draw(shown, { timeline, time }, orbit) {
  const moment = momentAt(timeline, time);
  const camera = cameraFollowing(moment, orbit);
  /** @type {(body: Element[], flat: Element[]) => void} */
  const show = (body, flat) => {
    const floor = drawFloor(camera, moment);
    byId("scene").replaceChildren(...floor, ...body, drawCompass(camera, moment));
    byId("flat").replaceChildren(...flat);
  };
  byId("legend").hidden = shown.kind !== "dance";
  if (shown.kind === "dance") {
    show(drawDance(camera, shown, moment), drawLayers(shown, moment));
    return;
  }
  const step = shown.steps[Math.ceil(time) - 1];
  // Until the die has come to rest, other faces are on the asked sides.
  const asked = step && Number.isInteger(time) ? step.asked : [];
  show(drawDie(camera, shown, moment.pose, asked), drawNets(shown, moment, asked, step?.other));
}

/** @type {(player: Player) => void} */
function updateControls({ time, end, isPlaying }) {
  scrubber.max = `${end}`;
  scrubber.value = `${time}`;
  scrubber.disabled = end === 0;
  setText("play", isPlaying ? "Pause" : "Play");
  // A button that is really disabled would drop the keyboard's focus.
  byId("play").setAttribute("aria-disabled", `${end === 0}`);
  byId("back").setAttribute("aria-disabled", `${time === 0}`);
  byId("forward").setAttribute("aria-disabled", `${time === end}`);
}

/** @type {(element: HTMLElement, onMove: (right: number, down: number) => void) => void} */
function onDrag(element, onMove) {
  /** @type {PointerEvent} */
  let last;
  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    last = event;
  });
  element.addEventListener("pointermove", (event) => {
    if (!element.hasPointerCapture(event.pointerId)) return;
    onMove(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  });
}

/** @type {(actions: Record<string, () => void>) => void} */
function onKeys(actions) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " && event.target instanceof HTMLButtonElement) return;
    const key = event.key.toLowerCase();
    const action = (event.shiftKey && actions[`shift+${key}`]) || actions[key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** @type {(cases: Case[]) => void} */
function present(cases) {
  let orbit = DEFAULT_ORBIT;
  /** @type {Player} */
  let player;
  let shown = cases[0];

  const render = () => {
    draw(shown, player, orbit);
    tellStory(shown, player.time);
    updateControls(player);
  };
  /** @type {(index: number) => void} */
  const choose = (index) => {
    caseList.selectedIndex = clamp(index, 0, cases.length - 1);
    player?.seek(0);
    shown = cases[caseList.selectedIndex];
    player = new Player(buildTimeline(shown), render);
    render();
  };
  /** @type {(next: Orbit) => void} */
  const look = (next) => {
    orbit = next;
    render();
  };
  /** @type {(right: number, down: number, radians: number) => void} */
  const pull = (right, down, radians) => look(orbitedBy(orbit, -right * radians, down * radians));

  caseList.size = clamp(cases.length, 2, 4);
  for (const each of cases) caseList.add(new Option(caseTitle(each)));
  caseList.addEventListener("change", () => choose(caseList.selectedIndex));
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));
  byId("play").addEventListener("click", () => player.togglePlay());
  byId("back").addEventListener("click", () => player.step(-1));
  byId("forward").addEventListener("click", () => player.step(1));
  byId("reset-view").addEventListener("click", () => look(DEFAULT_ORBIT));
  onDrag(byId("picture"), (right, down) => pull(right, down, RADIANS_PER_PIXEL));
  onKeys({
    " ": () => player.togglePlay(),
    arrowleft: () => player.step(-1),
    arrowright: () => player.step(1),
    home: () => player.seek(0),
    end: () => player.seek(player.end),
    p: () => choose(caseList.selectedIndex - 1),
    n: () => choose(caseList.selectedIndex + 1),
    0: () => look(DEFAULT_ORBIT),
    "shift+arrowleft": () => pull(-1, 0, RADIANS_PER_KEY),
    "shift+arrowright": () => pull(1, 0, RADIANS_PER_KEY),
    "shift+arrowup": () => pull(0, -1, RADIANS_PER_KEY),
    "shift+arrowdown": () => pull(0, 1, RADIANS_PER_KEY),
  });
  choose(0);
}

/** @type {Trace} */
const trace = JSON.parse(byId("trace").textContent);
document.title = `${trace.file} - cubec trace`;
setText("file", trace.file);
byId(trace.cases.length > 0 ? "player" : "empty").hidden = false;
if (trace.cases.length > 0) present(trace.cases);
