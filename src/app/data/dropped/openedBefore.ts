// A schema that was dropped on the page is gone after a reload. Its name outlives that, so that
// its links ask for the file, and not for a registry's package of the same name.

const KEY = "fieldguide-opened";

type Opened = [name: string, version: string, fileName: string];

function openedInTab(): Opened[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]") as Opened[];
  } catch {
    // A browser may deny storage.
    return [];
  }
}

export function rememberOpened(...opened: Opened): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...openedInTab(), opened]));
  } catch {
    // The page then offers what it would for any unknown version.
  }
}

/** The file that gave a version in this tab. Without a version, the last that gave the package. */
export function fileOpenedFor(name: string, version?: string): string | undefined {
  return openedInTab().findLast(
    (each) => each[0] === name && (version ?? each[1]) === each[1],
  )?.[2];
}

export const FILES_OFFERED = "fieldguide-files";

/** Opens files as if they had been dropped on the page. */
export function offerFiles(files: File[]): void {
  dispatchEvent(new CustomEvent(FILES_OFFERED, { detail: files }));
}
