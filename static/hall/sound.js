// Sounds made from oscillators, and the mute switch that all games share.

const MUTED_KEY = "hall.muted";
const GESTURES = ["pointerdown", "touchend", "click", "keydown"];

/**
 * @typedef {object} Note
 * @property {number} hz the pitch, or the middle of the band for noise
 * @property {number} ms how long it rings
 * @property {number} [toHz] a pitch to glide to
 * @property {number} [afterMs]
 * @property {number} [volume] 0 to 1
 * @property {OscillatorType | "noise"} [wave]
 *
 * @typedef {{ x: number, y: number, z: number }} Offset from the listener: x right, y up, -z ahead
 */

/** @type {AudioContext | undefined} */
let audio;

const isMuted = () => localStorage.getItem(MUTED_KEY) === "true";

/**
 * Make a `<button class="icon mute" aria-label="Mute">` the switch. A page without one is silent.
 * @param {HTMLElement} button
 */
export function wireMuteSwitch(button) {
  button.ariaPressed = String(isMuted());
  button.addEventListener("click", () => {
    localStorage.setItem(MUTED_KEY, String(!isMuted()));
    button.ariaPressed = String(isMuted());
  });
  for (const type of GESTURES) addEventListener(type, unlock, true);
}

/** Safari starts audio only during a gesture, and needs another after a call or a locked screen. */
function unlock() {
  if (navigator.userActivation?.isActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * @param {readonly Note[]} notes
 * @param {Offset} [from] where it is heard from
 */
export function playSound(notes, from) {
  // Audio that is not running would hold the sounds back, and later play them all at once.
  if (isMuted() || audio?.state !== "running") return;
  /** @type {AudioNode} */
  let output = audio.destination;
  if (from) {
    const place = { positionX: from.x, positionY: from.y, positionZ: from.z, refDistance: 4 };
    output = new PannerNode(audio, place);
    output.connect(audio.destination);
  }
  for (const note of notes) playNote(audio, note, output);
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 * @param {AudioNode} output
 */
function playNote(context, { hz, ms, toHz, afterMs = 0, volume = 0.2, wave = "sine" }, output) {
  const start = context.currentTime + afterMs / 1000;
  const end = start + ms / 1000;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0001, end);

  const source =
    wave === "noise" ? noise(context, ms) : new OscillatorNode(context, { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: "bandpass" });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(hz, start);
  if (toHz) pitched.frequency.exponentialRampToValueAtTime(toHz, end);
  pitched.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
}

/**
 * @param {AudioContext} context
 * @param {number} ms
 */
function noise(context, ms) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil((sampleRate * ms) / 1000), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}
