/** The table's sounds, synthesised: no audio file is fetched. */

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

/**
 * Play a source through a short envelope.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output the source, or a filter after it
 * @param {{at: number, length: number, volume: number, attack?: number}} shape in seconds from now
 */
function envelope(source, output, { at, length, volume, attack = 0.005 }) {
  const { context } = source;
  const start = context.currentTime + at;
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + attack);
  level.gain.exponentialRampToValueAtTime(0.0005, start + length);
  output.connect(level).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

/**
 * Card on cloth.
 * @param {AudioContext} context
 * @param {number} pitch
 * @param {{at?: number, length?: number, volume?: number, attack?: number}} [shape]
 */
function brush(context, pitch, shape) {
  if (!hiss) {
    hiss = new AudioBuffer({ length: context.sampleRate / 2, sampleRate: context.sampleRate });
    hiss.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss });
  const filter = new BiquadFilterNode(context, {
    type: "bandpass",
    frequency: pitch * (0.9 + Math.random() / 5),
    Q: 0.9,
  });
  envelope(source, source.connect(filter), { at: 0, length: 0.09, volume: 0.3, ...shape });
}

/**
 * @param {AudioContext} context
 * @param {number[]} notes semitones from middle C
 * @param {{gap?: number, length?: number, volume?: number, type?: OscillatorType}} [voice]
 */
function tune(context, notes, { gap = 0.11, length = 0.5, volume = 0.09, type = "triangle" } = {}) {
  notes.forEach((note, i) => {
    const source = new OscillatorNode(context, { type, frequency: 261.63 * 2 ** (note / 12) });
    envelope(source, source, { at: i * gap, length, volume });
  });
}

/** @satisfies {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  deal: (context) =>
    Array.from({ length: 12 }, (_, i) => brush(context, 2600, { at: i * 0.065, length: 0.06, volume: 0.16 })),
  lift: (context) => brush(context, 3600, { length: 0.04, volume: 0.14 }),
  card: (context) => {
    brush(context, 1900);
    brush(context, 280, { at: 0.03, volume: 0.5 });
  },
  slide: (context) => brush(context, 1200, { length: 0.4, attack: 0.12, volume: 0.14 }),
  turn: (context) => tune(context, [19, 24], { gap: 0.09, length: 0.3, volume: 0.045, type: "sine" }),
  refuse: (context) => tune(context, [-5, -7], { gap: 0.08, length: 0.14 }),
  broken: (context) => tune(context, [31, 27, 22], { gap: 0.05, length: 0.35, volume: 0.04, type: "sine" }),
  queen: (context) => tune(context, [3, 2, -1, -12], { gap: 0.15, length: 0.8, volume: 0.15 }),
  moon: (context) =>
    tune(context, [0, 7, 12, 16, 19, 23, 26, 31], { gap: 0.13, length: 1.4, volume: 0.07, type: "sine" }),
  scores: (context) => tune(context, [7, 12], { volume: 0.06 }),
  win: (context) => tune(context, [0, 4, 7, 12, 7, 12, 16], { gap: 0.13, length: 0.7 }),
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @param {Sound} name */
export function playSound(name) {
  // Browsers allow sound only once the page has been touched, and complain otherwise.
  if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  SOUNDS[name](audio);
}
