import { byId } from './dom';

/** By path, with folders where the browser tells them. */
export type ChosenFiles = Map<string, Blob>;

async function gather(entry: FileSystemEntry, files: ChosenFiles): Promise<void> {
  if (entry.name.startsWith('.')) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    files.set(entry.fullPath.slice(1), file);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readSome = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await readSome(); some.length > 0; some = await readSome()) {
    await Promise.all(some.map((inner) => gather(inner, files)));
  }
}

async function dropped(transfer: DataTransfer): Promise<ChosenFiles> {
  const files: ChosenFiles = new Map();
  const take = async (item: DataTransferItem): Promise<void> => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) await gather(entry, files);
    else if (file) files.set(file.name, file);
  };
  await Promise.all([...transfer.items].map(take));
  return files;
}

/** Hands on the files that are dropped on the page, or chosen with its buttons. */
export function watchForFiles(open: (files: ChosenFiles) => Promise<void>): void {
  for (const input of ['pick-files', 'pick-folder'].map((id) => byId(id, HTMLInputElement))) {
    input.onchange = () => {
      const files = [...(input.files ?? [])];
      input.value = '';
      if (files.length > 0) void open(new Map(files.map((file) => [file.webkitRelativePath || file.name, file])));
    };
  }
  const onFiles = (type: 'dragover' | 'drop', act?: (transfer: DataTransfer) => void): void => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      // The editor would otherwise paste the file's contents.
      event.stopPropagation();
      act?.(event.dataTransfer);
    };
    addEventListener(type, listener, { capture: true });
  };
  onFiles('dragover');
  onFiles('drop', (transfer) => void dropped(transfer).then(open));
}
