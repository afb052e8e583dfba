// Buttons and badges.

import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps extends ButtonHTMLAttributes {
  /** Focus starts here, and one press of Enter, Space or Start takes it. */
  first?: boolean;
}

export const Button = ({ first, ...rest }: ButtonProps): VNode => (
  <button type="button" class="button" data-default={first || undefined} {...rest} />
);

export const Primary = (props: ButtonProps): VNode => <Button class="button primary" first {...props} />;

export const Tool = ({ icon, label, ...rest }: ButtonProps & { icon: IconName; label: string }): VNode => (
  <Button class="tool" aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </Button>
);

/** For `onMouseDown`, on a button that must not take focus from the ship or the menu. */
export const leaveFocus = (event: Event): void => event.preventDefault();

interface BadgeProps {
  tone?: "plain" | "gold" | "warning";
  children: ComponentChildren;
}

export const Badge = ({ tone = "plain", children }: BadgeProps): VNode => (
  <span class={`badge ${tone}`}>{children}</span>
);

/** A name as its owner wrote it, whatever its direction and whatever a browser's translator would make of it. */
export const PlayerName = ({ name, id }: { name: string; id?: string }): VNode => (
  <bdi id={id} translate={false}>
    {name}
  </bdi>
);
