import { useLayoutEffect, useState } from "preact/hooks";
import { useMedia } from "../widget/hooks";

const KEY = "socialrec-theme";

/** Follows the system until the person chooses. */
export function useTheme(): [dark: boolean, toggle: () => void] {
  const system = useMedia("(prefers-color-scheme: dark)");
  const [chosen, setChosen] = useState(() => localStorage.getItem(KEY));
  const dark = chosen === null ? system : chosen === "dark";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  }, [dark]);
  const toggle = (): void => {
    const next = dark ? "light" : "dark";
    localStorage.setItem(KEY, next);
    setChosen(next);
  };
  return [dark, toggle];
}
