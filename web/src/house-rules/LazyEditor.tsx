import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { useWords } from "../words/words";
import type { EditorProps } from "./Editor";

/** The editor is fetched only when opened, to keep a first visit light. */
export function LazyEditor(props: EditorProps) {
  const say = useWords();
  const [loaded, setLoaded] = useState<{ Editor: ComponentType<EditorProps> } | "failed">();
  useEffect(() => {
    import("./Editor").then(setLoaded, () => setLoaded("failed"));
  }, []);
  if (!loaded) return <p class="soft">…</p>;
  if (loaded !== "failed") return <loaded.Editor {...props} />;
  // A browser never tries a failed import again.
  return (
    <>
      <p role="alert">{say("error-unreachable")}</p>
      <Button onClick={() => location.reload()}>{say("reload")}</Button>
    </>
  );
}
