import { lazy, type ComponentType } from "react";

/** React's `lazy`, for a component that is not its module's default export. */
export function lazyPart<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load() }));
}
