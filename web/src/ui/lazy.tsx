import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../words/words";
import { Button } from "./Button";

/** A component that is fetched only when it is shown, to keep a first visit light. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return function Lazy(props: Props) {
    const say = useWords();
    const [loaded, setLoaded] = useState<{ Shown: ComponentType<Props> } | "failed">();
    useEffect(() => {
      load().then(
        (Shown) => setLoaded({ Shown }),
        () => setLoaded("failed"),
      );
    }, []);
    if (!loaded) return <p class="soft">…</p>;
    if (loaded !== "failed") return <loaded.Shown {...props} />;
    // A browser never tries a failed import again.
    return (
      <>
        <p role="alert">{say("error-unreachable")}</p>
        <Button onClick={() => location.reload()}>{say("reload")}</Button>
      </>
    );
  };
}
