import { useRouter } from "@tanstack/react-router";
import { useRef, type ComponentProps, type MouseEvent, type ReactNode } from "react";
import { hrefOf, type Place } from "./places";
import { useGo, type GoOptions } from "./useUrlState";

/** Long enough that a pointer passing over a list fetches nothing. */
const INTENT_MS = 50;

interface AppLinkProps extends Omit<ComponentProps<"a">, "href">, GoOptions {
  to: Place;
}

/** A real link that fetches its page on intent. It watches no router state, so lists stay cheap. */
export function AppLink({ to, replace, onClick, ...rest }: AppLinkProps): ReactNode {
  const router = useRouter();
  const go = useGo();
  const timer = useRef<number>(undefined);
  const forget = (): void => clearTimeout(timer.current);
  const intend = (): void => {
    forget();
    timer.current = window.setTimeout(() => void router.preloadRoute({ to: to.path }), INTENT_MS);
  };
  const follow = (event: MouseEvent<HTMLAnchorElement>): void => {
    onClick?.(event);
    const opensElsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (event.defaultPrevented || opensElsewhere) return;
    event.preventDefault();
    go(to, { replace });
  };
  return (
    <a
      href={`#${hrefOf(to)}`}
      onClick={follow}
      onPointerEnter={intend}
      onPointerLeave={forget}
      onFocus={intend}
      onBlur={forget}
      {...rest}
    />
  );
}
