import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface FileProps {
  children: ComponentChildren;
  onFile(file: File): void;
  class?: string;
}

/** It offers every file, since a phone greys out any ending that it does not know. */
export function FileButton({ children, onFile, ...rest }: FileProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" {...rest} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // So that the same file can be chosen again.
          currentTarget.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
