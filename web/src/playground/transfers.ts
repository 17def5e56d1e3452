// Files that come from the site, and that go to and from the user's disk.

import { make } from "../dom";
import type { Bytes } from "../game-files";

export async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`the site has no ${path}`);
  return response;
}

export async function fetchBytes(path: string): Promise<Bytes> {
  return new Uint8Array(await (await fetchFile(path)).arrayBuffer());
}

export function download(name: string, content: Bytes | string): void {
  // With no type, a browser adds nothing to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Empty if the user chooses none. */
export function chooseFiles(): Promise<File[]> {
  return new Promise((resolve) => {
    const input = make("input", { type: "file", multiple: true });
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
