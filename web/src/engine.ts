// The engine as WebAssembly. These types describe web/engine/editor_bindings.cpp; an exported page has only what
// bindings.hpp there names.

import { Inflate } from "pako";

export interface Problem {
  severity: "error" | "warning";
  file: string;
  /** From 1, and 0 for the file as a whole. */
  line: number;
  /** From 1, in code points. */
  column: number;
  message: string;
  /** As a terminal shows it. */
  text: string;
}

export interface Loaded {
  isPlayable: boolean;
  problems: Problem[];
  /** The paths that the game read, or tried to. */
  wanted: string[];
}

export interface Project {
  put(path: string, bytes: Uint8Array): void;
  load(reviews: boolean): Loaded;
  // These need a load that is playable.
  test(
    name: string,
    script: Uint8Array,
    mostSeconds: number,
  ): { hasPassed: boolean; frames?: number; hash?: string; problems: Problem[] };
  webPage(runtime: string): { html?: string; problems: Problem[] };
  delete(): void;
}

export interface Play {
  isPlaying: boolean;
  state: string;
  frame: number;
  /** The frames that can be gone to. */
  first: number;
  last: number;
}

export interface News {
  problems: Problem[];
  play?: Play;
}

export interface TouchButton {
  key: string;
  direction: "" | "up" | "down" | "left" | "right";
  label: string;
}

export interface Stage {
  open(project: Project, seed: number): boolean;
  edit(project: Project): void;
  tick(time: number): News;
  setPlaying(plays: boolean): void;
  step(): void;
  seek(frame: number): void;
  key(name: string, isDown: boolean): void;
  uses(key: string): boolean;
  pointTo(x: number, y: number, roomWidth: number, roomHeight: number): void;
  setPad(number: number, buttons: number[], axes: number[]): void;
  letGo(): void;
  touchButtons(): TouchButton[];
  kept(): { name: string; value: number }[];
  set(name: string, value: number): void;
  mix(count: number): Float32Array<ArrayBuffer> | null;
}

/** Places are offsets in bytes of UTF-8. */
export interface Completions {
  from: number;
  to: number;
  isExpression: boolean;
  items: { label: string; help: string; text: string; blanks: number[] }[];
}

export type Show = (pixels: Uint8Array<ArrayBuffer>, width: number, height: number) => void;

export interface Engine {
  Project: new (mainFile: string) => Project;
  Stage: new (show: Show, historySeconds: number) => Stage;
  sampleRate: number;
  padCount: number;
  learnSoundFile(bytes: Uint8Array, left: Float32Array, right: Float32Array): void;
  forgetSoundFiles(): void;
  textOfFile(bytes: Uint8Array): string | null;
  completionsAt(text: string, cursor: number, otherFiles: string[]): Completions;
  helpOn(text: string, place: number): string;
}

export type Loader = (hooks: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  inflate(packed: Uint8Array, most: number): Uint8Array | string;
  transcode(bytes: Uint8Array, encoding: string): string | null | undefined;
}) => Promise<Engine>;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Up to `most` bytes, or zlib's own words for the damage. */
function inflate(packed: Uint8Array, most: number): Uint8Array | string {
  const bytes = new Uint8Array(most);
  let size = 0;
  const stream = new Inflate();
  stream.onData = (piece: Uint8Array) => {
    bytes.set(piece.subarray(0, most - size), size);
    // It has no other way to be stopped.
    if ((size += piece.length) >= most) throw new RangeError();
  };
  try {
    stream.push(packed, true);
  } catch {
    return bytes;
  }
  return stream.err ? stream.msg : bytes.subarray(0, size);
}

/** Undefined if the encoding is not known, and null if the bytes are not in it. */
function transcode(bytes: Uint8Array, encoding: string): string | null | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    return error instanceof RangeError ? undefined : null;
  }
}

export function startEngine(loader: Loader, wasm: BufferSource): Promise<Engine> {
  return new Promise((resolve, reject) => {
    loader({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(wasm, imports).then(({ instance }) => done(instance), reject);
      },
      inflate,
      transcode,
    }).then(resolve, reject);
  });
}
