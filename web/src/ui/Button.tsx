import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type Props = ComponentProps<"button"> & { look?: "primary" | "plain" | "quiet"; icon?: IconName };

export function Button({ look = "plain", icon, children, ...rest }: Props) {
  return (
    <button type="button" class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A round button that shows only its icon. */
export function IconButton({ label, look = "quiet", ...rest }: Props & { label: string }) {
  return <Button class={`button round ${look}`} aria-label={label} title={label} {...rest} />;
}
