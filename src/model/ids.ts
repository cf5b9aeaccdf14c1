import type { Member } from "./member";

/** `gcp:storage/bucket:Bucket` becomes `gcp:storage:Bucket`; other tokens stay as they are. */
export function shortToken(token: string): string {
  const [pkg, module, name] = token.split(":");
  if (module === undefined || name === undefined) return token;
  const slash = module.lastIndexOf("/");
  const namesItself = slash >= 0 && module.slice(slash + 1).toLowerCase() === name.toLowerCase();
  return namesItself ? `${pkg}:${module.slice(0, slash)}:${name}` : token;
}

/** The resource's own type in a URN, whose type part lists its parents first. */
export function tokenOfUrn(urn: string): string | undefined {
  return urn.startsWith("urn:pulumi:") ? urn.split("::")[2]?.split("$").at(-1) : undefined;
}

type Findable = Pick<Member, "id" | "token" | "aliases">;

/** Finds a member by token, SDK name (with or without the package), short token or former token. */
export function findMember<T extends Findable>(members: readonly T[], text: string): T | undefined {
  const short = shortToken(text);
  return (
    members.find((member) => member.token === text || member.id === text) ??
    members.find((member) => shortToken(member.token) === short) ??
    members.find((member) => `${member.token.split(":")[0]}.${member.id}` === text) ??
    members.find((member) => member.aliases?.some((alias) => shortToken(alias) === short))
  );
}
