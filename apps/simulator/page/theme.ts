import { useEffect, useLayoutEffect, useState } from "preact/hooks";

const KEY = "socialrec-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

function isDark(): boolean {
  const chosen = localStorage.getItem(KEY);
  return chosen === null ? system.matches : chosen === "dark";
}

/** Follows the system until the person chooses. */
export function useTheme(): [dark: boolean, toggle: () => void] {
  const [dark, setDark] = useState(isDark);
  useEffect(() => system.addEventListener("change", () => setDark(isDark())), []);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  }, [dark]);
  const toggle = (): void => {
    localStorage.setItem(KEY, dark ? "light" : "dark");
    setDark(!dark);
  };
  return [dark, toggle];
}
