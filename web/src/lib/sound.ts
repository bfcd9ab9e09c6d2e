import { preference } from "./preference";

export const sound = preference("sound", ["on", "off"], "on");

/** Each tune's notes, in semitones from the A above middle C. */
const tunes = {
  tap: [3],
  hit: [7, 15],
  miss: [-12, -17],
  refuse: [-14],
  win: [3, 7, 10, 15, 19, 22, 27],
  lose: [-2, -5, -9, -14],
  draw: [3, -2, 3],
};

export type Tune = keyof typeof tunes;

const noteSeconds = 0.085;
let opened: AudioContext | undefined;

function openAudio(): AudioContext {
  opened ??= new AudioContext();
  return opened;
}

function afterPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}

/** Opening the audio device takes a slow phone several frames, which no move should pay for. */
export function prepareSound(): void {
  if (sound.get() === "on") afterPaint(openAudio);
}

function synthesise(tune: Tune): void {
  const audio = openAudio();
  void audio.resume();
  for (const [index, semitones] of tunes[tune].entries()) {
    const start = audio.currentTime + index * noteSeconds;
    const end = start + 2 * noteSeconds;
    const frequency = 440 * 2 ** (semitones / 12);
    const voice = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, end);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  }
}

export function playTune(tune: Tune): void {
  // Browsers forbid sound before the first tap or key.
  if (sound.get() === "off" || !navigator.userActivation.hasBeenActive || document.hidden) return;
  afterPaint(() => synthesise(tune));
}
