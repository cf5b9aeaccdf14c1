/** The index could not be read. `title` and `message` are written for the user. */
export class IndexError extends Error {
  override name = "IndexError";

  constructor(
    readonly title: string,
    message: string,
  ) {
    super(message);
  }
}

const REDEPLOYED =
  "The site may have been rebuilt since this tab was opened; reloading fetches the new one.";

export async function fetchFile(
  path: string,
  init?: RequestInit,
): Promise<{ text: string; headers: Headers }> {
  let response: Response;
  try {
    response = await fetch(path, init);
    // A host that answers every path with the home page has no such file either.
    const isPage = response.headers.get("content-type")?.includes("text/html");
    if (response.ok && !isPage) return { text: await response.text(), headers: response.headers };
  } catch {
    throw new IndexError(
      "The site cannot be reached",
      `${path} did not load. Check that the server is running, and try again.`,
    );
  }
  if (response.ok || response.status === 404) {
    throw new IndexError("Part of the index is missing", `The site has no ${path}. ${REDEPLOYED}`);
  }
  throw new IndexError(
    "The index did not load",
    `The server answered ${response.status} for ${path}.`,
  );
}

export function parseIndexFile(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new IndexError(
      "Part of the index is damaged",
      `${path} is not JSON. Build and publish the site again.`,
    );
  }
}
