// The browser decodes sound files for the engine. That is the one part of loading that has to be waited for.

import type { Engine } from "./engine";
import type { Bytes, Files } from "./game-files";

/** Null for one that this browser cannot read. */
const decoded = new WeakMap<Bytes, AudioBuffer | null>();

export async function decodeSounds(engine: Engine, files: Files): Promise<void> {
  for (const bytes of files.values()) {
    if (decoded.has(bytes) || !/^(RIFF|RIFX|RF64|OggS)/.test(String.fromCharCode(...bytes.subarray(0, 4)))) continue;
    const context = new OfflineAudioContext(2, 1, engine.sampleRate);
    decoded.set(bytes, await context.decodeAudioData(bytes.slice().buffer).catch(() => null));
  }
}

/** Gives the engine those that have been decoded, in place of any others. */
export function teachSounds(engine: Engine, files: Files): void {
  engine.forgetSoundFiles();
  for (const bytes of files.values()) {
    const sound = decoded.get(bytes);
    if (!sound) continue;
    engine.learnSoundFile(bytes, sound.getChannelData(0), sound.getChannelData(sound.numberOfChannels > 1 ? 1 : 0));
  }
}

/** Lets a game play without those that could not be decoded, and gives their paths. */
export function silenceUnreadable(engine: Engine, files: Files): string[] {
  const unreadable = [...files].filter(([, bytes]) => decoded.get(bytes) === null);
  for (const [, bytes] of unreadable) engine.learnSoundFile(bytes, new Float32Array(1), new Float32Array(1));
  return unreadable.map(([path]) => path);
}
