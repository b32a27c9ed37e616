// Files into and out of the browser. None goes anywhere else.

const TYPES: Record<string, string> = {
  csv: "text/csv",
  html: "text/html",
  json: "application/json",
  svg: "image/svg+xml",
};
const PNG_MARGIN = 24;

export function save(name: string, content: string | Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: TYPES[name.replace(/.*\./, "")] }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function savePng(name: string, picture: HTMLCanvasElement): void {
  const canvas = document.createElement("canvas");
  canvas.width = picture.width + 2 * PNG_MARGIN;
  canvas.height = picture.height + 2 * PNG_MARGIN;
  const context = canvas.getContext("2d");
  if (!context) return;
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, PNG_MARGIN, PNG_MARGIN);
  canvas.toBlob((blob) => blob && save(name, blob));
}

/** Reads no further than one byte past `limit`, which is enough for a reader to refuse the file. */
export async function readFile(
  input: HTMLInputElement,
  limit: number,
  done: (name: string, bytes: Uint8Array) => void,
): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  // A file that cannot be read counts as empty, which every reader refuses.
  const bytes = await file
    .slice(0, limit + 1)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  // Choosing the same file again should read it again.
  input.value = "";
  done(file.name, new Uint8Array(bytes));
}

/** The bytes of a file on this same site, no further than one past `limit`. */
export async function siteFile(path: string, limit: number): Promise<Uint8Array | undefined> {
  try {
    const url = new URL(path, document.baseURI);
    if (url.origin !== location.origin) return undefined;
    const response = await fetch(url, { mode: "same-origin" });
    const reader = response.body?.getReader();
    if (!response.ok || !reader) return undefined;
    const bytes = new Uint8Array(limit + 1);
    let length = 0;
    for (let part = await reader.read(); part.value && length <= limit; part = await reader.read()) {
      const piece = part.value.subarray(0, bytes.length - length);
      bytes.set(piece, length);
      length += piece.length;
    }
    await reader.cancel();
    return bytes.subarray(0, length);
  } catch {
    return undefined;
  }
}

export async function fetchFile(path: string, limit: number, done: (bytes?: Uint8Array) => void): Promise<void> {
  done(await siteFile(path, limit));
}

/** A catalogue on this same site. Without one, the simulator speaks English. */
export async function fetchWords(path: string | null): Promise<string> {
  return path ? new TextDecoder().decode(await siteFile(path, 1 << 20)) : "";
}

/** The catalogue that a page's `lang` parameter names. */
export function fetchPageWords(): Promise<string> {
  const language = new URLSearchParams(location.search).get("lang") ?? "";
  return fetchWords(/^[a-z]{2,3}(-\w+)*$/i.test(language) ? `locales/${language}.txt` : null);
}

/** A file dropped anywhere on the simulator goes to the lab's own file button, where it has one. */
export function acceptDrops(root: HTMLElement): void {
  const taker = (event: DragEvent): HTMLInputElement | null => {
    const input = event.dataTransfer?.types.includes("Files")
      ? root.querySelector<HTMLInputElement>(".takes-files input")
      : null;
    if (input) event.preventDefault();
    return input;
  };
  root.addEventListener("dragover", taker);
  root.addEventListener("drop", (event) => {
    const input = taker(event);
    if (!input || !event.dataTransfer) return;
    input.files = event.dataTransfer.files;
    input.dispatchEvent(new Event("change"));
  });
}
