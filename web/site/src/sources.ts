import { type Bytes, bytesOf } from './bytes';
import { isFileName } from './file-names';

/** Where a scene's files come from. It rejects with the reason if it cannot give one. */
export type Source = (path: string) => Promise<Bytes>;

const maxFileBytes = 512 * 2 ** 20;

/** A path is a file's name, never an address, so it cannot lead to another origin. */
export function served(base: URL): Source {
  return async (path) => {
    const address = new URL(path.replace(/^\/+/, '/').split('/').map(encodeURIComponent).join('/'), base);
    const response = await fetch(address, { mode: 'same-origin' });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const blob = await response.blob();
    if (blob.size > maxFileBytes) throw new Error('it is larger than 512 MB');
    return bytesOf(blob);
  };
}

/** One folder of the site and nothing above it, since the scene that asks may have come from anyone. */
export function siteFolder(folder: string): Source {
  return async (path) => {
    if (!isFileName(path)) throw new Error("it is outside the project's folder");
    return served(new URL('.', location.href))(folder + path);
  };
}

/** The images that come with the site are there for every scene, as <sepia/NAME>. */
export function withAssets(source: Source): Source {
  return (path) => {
    const name = /^<sepia\/([^/]+)>$/.exec(path)?.[1];
    return name ? siteFolder('assets/')(name) : source(path);
  };
}

/** What contents.json lists in a folder of the site, by their paths within it. */
export async function filesInFolder(folder: string): Promise<string[]> {
  const { files } = JSON.parse(new TextDecoder().decode(await siteFolder('')('contents.json'))) as { files: string[] };
  return files.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length));
}
