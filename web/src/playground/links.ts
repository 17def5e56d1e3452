// A game in a link: "1.", and then its zip file, in zlib's form for the sake of the checksum, as base64url.

import { strFromU8 } from "fflate";
import { type Bytes, type Files, fromBase64, type GameFiles } from "../game-files";
import { filesInZip, mostBytes, tooLarge, zipOf } from "./archive";

/** Browsers refuse longer addresses. */
const longest = 1_000_000;

async function passThrough(bytes: Bytes, filter: CompressionStream | DecompressionStream): Promise<Bytes> {
  const pieces: Bytes[] = [];
  let total = 0;
  const keep = new WritableStream<Bytes>({
    write(piece) {
      if ((total += piece.length) > mostBytes) throw new RangeError(tooLarge);
      pieces.push(piece);
    },
  });
  await new Blob([bytes]).stream().pipeThrough(filter).pipeTo(keep);
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

export async function linkTextOf(game: GameFiles): Promise<string> {
  const packed = await passThrough(zipOf(game, 0), new CompressionStream("deflate"));
  if ((packed.length * 4) / 3 > longest) {
    throw new Error("a link holds a million characters, and this game needs more; download or export it instead");
  }
  return "1." + btoa(strFromU8(packed, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function filesInLink(text: string): Promise<Files> {
  // A link at the end of a sentence often takes the full stop with it.
  const [, version, data] = /^(\d+)\.(.*?)[.,;:!?)\]>'"]*$/s.exec(text.replace(/\s/g, "")) ?? [];
  if (Number(version) > 1) throw new Error("the link is from a newer version of the playground");
  try {
    const packed = fromBase64((data ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    return filesInZip(await passThrough(packed, new DecompressionStream("deflate")));
  } catch (error) {
    if (error instanceof Error && error.message === tooLarge) throw error;
    throw new Error("the link is damaged, or has been cut short; ask for all of it", { cause: error });
  }
}
