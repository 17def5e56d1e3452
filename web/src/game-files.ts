import type { Engine, Project } from "./engine";

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Map<string, Bytes>;

export interface GameFiles {
  main: string;
  /** By their paths from the main file's folder, that one too. */
  files: Files;
}

export function fromBase64(text: string): Bytes {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

async function decodeSound(bytes: Bytes, sampleRate: number): Promise<AudioBuffer | undefined> {
  if (!/^(RIFF|RIFX|RF64|OggS)/.test(String.fromCharCode(...bytes.subarray(0, 4)))) return undefined;
  try {
    return await new OfflineAudioContext(2, 1, sampleRate).decodeAudioData(bytes.slice().buffer);
  } catch {
    // The engine reports it, at the place where the game names it.
    return undefined;
  }
}

/** The caller must `delete` it. Only the newest project has its sound files. */
export async function projectOf(engine: Engine, game: GameFiles): Promise<Project> {
  const sounds = await Promise.all(
    [...game.files.values()].map(async (bytes) => ({ bytes, sound: await decodeSound(bytes, engine.sampleRate) })),
  );
  engine.forgetSoundFiles();
  for (const { bytes, sound } of sounds) {
    if (!sound) continue;
    engine.learnSoundFile(bytes, sound.getChannelData(0), sound.getChannelData(sound.numberOfChannels > 1 ? 1 : 0));
  }
  const project = new engine.Project(game.main);
  for (const [path, bytes] of game.files) project.put(path, bytes);
  return project;
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
