// Quiet sounds, made on the spot, so that there is nothing to download.

export type Sound = 'move' | 'refusal' | 'win';

/** Each note's pitch in hertz, and its length in seconds. */
const TUNES: Readonly<Record<Sound, readonly (readonly [pitch: number, length: number])[]>> = {
  move: [[330, 0.05]],
  refusal: [[165, 0.12]],
  win: [
    [523, 0.3],
    [659, 0.3],
    [784, 0.3],
    [1047, 0.5],
  ],
};
const [LOUDNESS, BEAT, LEAST_GAP] = [0.05, 0.11, 0.06];

let context: AudioContext | undefined;
let lastAt = -Infinity;

export function playSound(sound: Sound): void {
  // A browser allows no sound until the page has been touched.
  if (!globalThis.AudioContext || !navigator.userActivation?.hasBeenActive) return;
  const audio = (context ??= new AudioContext());
  if (audio.state === 'suspended') audio.resume().catch(() => {});
  if (sound === 'move' && audio.currentTime < lastAt + LEAST_GAP) return;
  lastAt = audio.currentTime;
  TUNES[sound].forEach(([frequency, length], place) => {
    const start = lastAt + place * BEAT;
    const [tone, volume] = [new OscillatorNode(audio, { type: 'triangle', frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  });
}
