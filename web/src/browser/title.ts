import { useEffect } from "preact/hooks";

/** Puts `text` before the site's name in the tab's title. */
export function useTitle(text: string | null) {
  useEffect(() => {
    if (text === null) return;
    document.title = `${text} · Défausse`;
    return () => {
      document.title = "Défausse";
    };
  }, [text]);
}
