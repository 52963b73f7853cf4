import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface FileProps {
  children: ComponentChildren;
  /** File types to offer. Phones grey out those that they do not know. */
  accept?: string;
  onFile(file: File): void;
  class?: string;
}

export function FileButton({ children, accept, onFile, ...rest }: FileProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" {...rest} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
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
