import { Moon, Sun } from "lucide-react";
import { useLayoutEffect, type ReactNode } from "react";
import { createPreference } from "./createPreference";
import { useMediaQuery } from "./useMediaQuery";

const themePreference = createPreference("theme", ["system", "light", "dark"]);

export function ThemeButton(): ReactNode {
  const chosen = themePreference.use();
  const system = useMediaQuery("(prefers-color-scheme: dark)") ? "dark" : "light";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  const other = (chosen === "system" ? system : chosen) === "dark" ? "light" : "dark";
  const label = `Switch to the ${other} theme`;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      // Choosing what the system has goes back to following it.
      onClick={() => themePreference.set(other === system ? "system" : other)}
      className="control control-quiet w-7 px-0"
    >
      {other === "dark" ? <Moon size={15} /> : <Sun size={15} />}
    </button>
  );
}
