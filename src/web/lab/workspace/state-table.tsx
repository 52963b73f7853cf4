import type { JSX } from 'preact';
import type { FieldRow } from '../model/state-rows.ts';

interface TableProps {
  rows: FieldRow[];
  sides: string[];
}

/** Fields that differ come first, so that they are seen without scrolling. */
export function StateTable({ rows, sides }: TableProps): JSX.Element {
  const addressed = rows.some(({ address }) => address);
  const sorted = rows.toSorted((a, b) => Number(b.differs ?? 0) - Number(a.differs ?? 0));
  return (
    <table class="state" aria-label="The state on this frame">
      <thead>
        <tr>
          <th scope="col">Field</th>
          {addressed && (
            <th scope="col" class="address">
              RAM
            </th>
          )}
          {sides.map((side) => (
            <th key={side} scope="col" class="value">
              {side}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sorted.map(({ name, address, published, values, differs }) => (
          <tr key={name} data-field={name} class={differs ? 'differs' : undefined}>
            <th scope="row">
              {name}
              {differs && <span class="visually-hidden"> (differs)</span>}
            </th>
            {addressed && <td class={published ? 'address published' : 'address'}>{address}</td>}
            {values.map((value, side) => (
              <td key={sides[side]} class="value">
                {value}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
