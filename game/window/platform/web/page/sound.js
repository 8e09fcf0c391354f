// The orders of `speakers.py`. A browser allows no sound before the first touch.

import { download } from "./downloads.js";

const TOO_LATE = 300; // milliseconds, for an effect that had still to be fetched
const KEPT = 16; // effects. All of them, decoded, would take 15 MB

/** @type {AudioContext | undefined} */
let audio;
/**
 * Those that were used longest ago come first.
 * @type {Map<string, Promise<AudioBuffer | undefined>>}
 */
const effects = new Map();
/** @type {{source?: AudioBufferSourceNode, sides: GainNode[]}[]} */
const voices = [];
const decoder = new OfflineAudioContext(1, 1, 32000); // this sort needs no gesture
const music = new Audio();
/** @type {GainNode | undefined} */
let musicGain;
let musicVolume = 0;
/** @type {[string, string | null] | undefined} */
let wanted;

/** A sound that is missing, or that this browser cannot decode, is no reason to stop a game. */
const silence = () => undefined;

/** @param {AudioContext} context */
function twoSides(context) {
  const both = new ChannelMergerNode(context, { numberOfInputs: 2 });
  const sides = [new GainNode(context), new GainNode(context)];
  sides.forEach((side, index) => side.connect(both, 0, index));
  both.connect(context.destination);
  return sides;
}

/** Call it in a gesture. */
export function wake() {
  if (!audio) {
    audio = new AudioContext();
    musicGain = new GainNode(audio, { gain: musicVolume }); // an iPhone ignores an element's volume
    audio.createMediaElementSource(music).connect(musicGain).connect(audio.destination);
    if (wanted) sounding.music(...wanted);
  }
  if (audio.state !== "running") audio.resume();
  if (music.paused && music.src && !music.ended) music.play().catch(silence);
}

/** @param {string} name */
function effect(name) {
  const decode = async () => decoder.decodeAudioData(await download(`sounds/${name}.ogg`));
  const buffer = effects.get(name) ?? decode().catch(silence);
  effects.delete(name);
  effects.set(name, buffer);
  if (effects.size > KEPT) effects.delete([...effects.keys()][0]);
  return buffer;
}

export const sounding = {
  decode: effect,

  /** @type {(channel: number, name: string, ...volumes: number[]) => Promise<void>} */
  async play(channel, name, ...volumes) {
    const asked = performance.now();
    const buffer = await effect(name);
    const context = audio;
    if (!context || !buffer || performance.now() - asked > TOO_LATE) return;
    const voice = (voices[channel] ??= { sides: twoSides(context) });
    voice.source?.stop();
    voice.source?.disconnect();
    voice.source = new AudioBufferSourceNode(context, { buffer });
    for (const side of voice.sides) voice.source.connect(side);
    sounding.pan(channel, ...volumes);
    voice.source.start();
  },

  /** @type {(channel: number, ...volumes: number[]) => void} */
  pan(channel, ...volumes) {
    voices[channel]?.sides.forEach((side, index) => (side.gain.value = volumes[index]));
  },

  /** @param {number} volume */
  volume(volume) {
    musicVolume = volume;
    if (musicGain) musicGain.gain.value = volume;
  },

  /** @param {boolean} hushed */
  hush(hushed) {
    if (!audio) return;
    if (!hushed) return wake();
    music.pause();
    audio.suspend();
  },

  /**
   * A track is fetched whole: offline, nothing could answer for a part of one.
   * @type {(name: string, then: string | null) => Promise<void>}
   */
  async music(name, then) {
    const asked = (wanted = [name, then]);
    const file = audio && (await download(`sounds/${name}.ogg`).catch(silence));
    if (!file || asked !== wanted) return;
    URL.revokeObjectURL(music.src);
    const src = URL.createObjectURL(new Blob([file], { type: "audio/ogg" }));
    Object.assign(music, { src, loop: !then });
    music.onended = () => then && sounding.music(then, null);
    if (!document.hidden) music.play().catch(silence);
  },
};
