export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const isScene = (path: string): boolean => /\.toml$/i.test(path);
export const isModel = (path: string): boolean => /\.(obj|gltf|glb)$/i.test(path);
export const isImage = (path: string): boolean => /\.(png|jpe?g|hdr)>?$/i.test(path);
export const isCode = (path: string): boolean => !isModel(path) && !isImage(path) && !/\.(mtl|bin)$/i.test(path);
export const isLibrary = (path: string): boolean => path.startsWith('<sepia/');
/** What lies in a lesson's folder to set and mark its exercise. */
export const isForMarking = (path: string): boolean => /^(start\/|solution\/|exercise\.toml$)/.test(path);

const longestName = 1024;

/** Whether it stays inside its folder, on every system. */
export const isFileName = (path: string): boolean =>
  path.length <= longestName && !/[\\:\p{Cc}]/u.test(path) && path.split('/').every((part) => !['', '.', '..'].includes(part));

export function checkFileName(path: string): string {
  if (isFileName(path)) return path;
  throw new Error(`'${path.slice(0, 80)}' cannot be a file's name. Use up to 1,024 characters, with no backslash or colon, and no empty, '.' or '..' part.`);
}
