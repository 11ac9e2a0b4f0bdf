/** Where a scene's files come from. It rejects with the reason if it cannot give one. */
export type Source = (path: string) => Promise<Uint8Array>;

const maxFileBytes = 512 * 2 ** 20;

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  if (blob.size > maxFileBytes) throw new Error('it is larger than 512 MB');
  return new Uint8Array(await blob.arrayBuffer());
}

/** A path is a file's name, never an address, so it cannot lead to another origin. */
export function served(base: URL): Source {
  return async (path) => {
    const address = new URL(path.replace(/^\/+/, '/').split('/').map(encodeURIComponent).join('/'), base);
    const response = await fetch(address, { mode: 'same-origin' });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return bytesOf(await response.blob());
  };
}

/** The images that come with the site are there for every scene, as <sepia/NAME>. */
export function withAssets(source: Source): Source {
  const assets = served(new URL('assets/', location.href));
  return (path) => {
    const name = /^<sepia\/([^/]+)>$/.exec(path)?.[1];
    return name ? assets(name) : source(path);
  };
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Files that were chosen one by one have lost their folders, so a name alone will do if only one file has it. */
export function chosen(files: ReadonlyMap<string, Blob>): Source {
  return async (path) => {
    const namesakes = [...files.keys()].filter((other) => nameOf(other).toLowerCase() === nameOf(path).toLowerCase());
    const file = files.get(path) ?? (namesakes.length === 1 ? files.get(namesakes.join()) : undefined);
    if (!file) throw new Error('it is not among the files that you opened; add it');
    return bytesOf(file);
  };
}
