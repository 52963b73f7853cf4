import type { ComponentChildren, JSX } from 'preact';
import type { Link } from '../../../formats/link.ts';
import { useShell } from '../context.ts';
import { reasonFor } from '../saving/reason.ts';
import { NOT_LOADED } from './lazy.tsx';

interface Props {
  link(): Link;
  'aria-label'?: string;
  children?: ComponentChildren;
}

/** The lab gets a tab of its own, so that this screen, and any result not yet stored, stays. */
export function LabButton({ link, children = 'Open in the lab', ...rest }: Props): JSX.Element {
  const { notify, controller } = useShell();
  const open = async (): Promise<void> => {
    // So that a double click opens one tab.
    controller.strays.screenChanged();
    const asked = link();
    const links = await import('../../../formats/link.ts').catch(() => notify(NOT_LOADED));
    try {
      if (links) window.open(`lab/${links.makeLink(asked)}`, '_blank', 'noopener');
    } catch (error) {
      notify(`The lab cannot open it: ${reasonFor(error)}.`);
    }
  };
  return (
    <button type="button" {...rest} onClick={open}>
      {children}
    </button>
  );
}
