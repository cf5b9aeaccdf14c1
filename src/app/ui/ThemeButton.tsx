import { Moon, Sun } from "lucide-react";
import { useLayoutEffect, type ReactNode } from "react";
import { createPreference } from "./createPreference";
import { useMediaQuery } from "./hooks";
import { IconButton } from "./IconButton";

const themePreference = createPreference("theme", ["system", "light", "dark"]);

export function ThemeButton(): ReactNode {
  const chosen = themePreference.use();
  const system = useMediaQuery("(prefers-color-scheme: dark)") ? "dark" : "light";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  const other = (chosen === "system" ? system : chosen) === "dark" ? "light" : "dark";
  return (
    <IconButton
      Icon={other === "dark" ? Moon : Sun}
      label={`Switch to the ${other} theme`}
      className="control-quiet"
      // Choosing what the system has goes back to following it.
      onClick={() => themePreference.set(other === system ? "system" : other)}
    />
  );
}
