import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RULE_SETS } from '../../../engine/index.ts';
import type { RulesName } from '../../../engine/rule-set.ts';
import { makeMovie, makeMovieLog } from '../../../formats/bk2.ts';
import { fumenOf } from '../../../formats/fumen.ts';
import { makeReplay, type Replay } from '../../../replay/replay.ts';
import { inFile } from '../../../text/messages.ts';
import { download } from '../../shared/files.ts';
import { addressOf } from '../address.ts';
import type { Lab, Props } from '../lab.ts';
import { openGame } from '../opening.ts';
import { Choice, NumberField, TextField } from '../parts/controls.tsx';

/** Where the browser keeps the clipboard to itself, the text is shown for copying by hand. */
async function copy(lab: Lab, text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    lab.say(done);
  } catch {
    lab.update({ message: { text: 'Copy this:', problem: false, copy: text } });
  }
}

export function copyLink(lab: Lab): void {
  lab.bench.pause();
  void lab.attempt(() =>
    copy(lab, addressOf(lab), 'Link copied. It holds the position, every input and this frame.'),
  );
}

const WRITERS: [
  label: string,
  ending: string,
  write: (replay: Replay) => string | Uint8Array<ArrayBuffer>,
][] = [
  ['Replay', 'json', makeReplay],
  ['BizHawk', 'bk2', (replay) => Uint8Array.from(makeMovie(replay))],
  ['Input log', 'txt', makeMovieLog],
];

function Paste({ lab }: Props): JSX.Element {
  const [text, setText] = useState('');
  const [rules, setRules] = useState<RulesName>('dx');
  const [page, setPage] = useState(1);
  const open = (): unknown =>
    lab.attempt(() =>
      openGame(lab, new TextEncoder().encode(text), 'Pasted text', { rules, page }),
    );
  return (
    <div class="fields">
      <div class="field whole">
        <label for="pasted">A fumen, a link, a replay or an input log</label>
        <textarea
          id="pasted"
          rows={3}
          spellcheck={false}
          placeholder="v115@…"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
      <Choice<RulesName>
        label="Fumen’s rules"
        value={rules}
        options={['dx', 'tgm1']}
        nameOf={(name) => RULE_SETS[name].name}
        onChange={setRules}
      />
      <NumberField
        label="Fumen’s page"
        eager
        value={page}
        min={1}
        max={99_999}
        onChange={setPage}
      />
      <button type="button" class="whole" onClick={open}>
        Open the text
      </button>
    </div>
  );
}

export function FilesPanel({ lab }: Props): JSX.Element {
  const { bench } = lab;
  const { comment } = bench.timeline.setup;
  const stem =
    bench.name
      .replace(/\.\w+$/, '')
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .slice(0, 60)
      .toLowerCase() || 'game';
  const fumen = (): string => fumenOf(bench.machine, comment);
  const save = (
    ending: string,
    write: (replay: Replay) => string | Uint8Array<ArrayBuffer>,
  ): unknown =>
    lab.attempt(() => {
      const data = inFile('This game', () => write(bench.timeline.replay()));
      download(
        `${stem}.${ending}`,
        data,
        ending === 'json' ? undefined : 'application/octet-stream',
      );
    });
  return (
    <>
      <h3>Save the whole game</h3>
      <TextField
        label="Comment"
        multiline
        value={comment ?? ''}
        onChange={(text) =>
          bench.open(
            { ...bench.timeline.replay(), comment: text || undefined },
            bench.name,
            bench.at,
          )
        }
      />
      <div class="choices">
        {WRITERS.map(([label, ending, write]) => (
          <button key={ending} type="button" onClick={() => save(ending, write)}>
            {label} <small>.{ending}</small>
          </button>
        ))}
        <button type="button" onClick={() => copyLink(lab)}>
          Link <small>to the clipboard</small>
        </button>
      </div>
      <h3>Save this frame’s board</h3>
      <div class="choices">
        <button type="button" onClick={() => save('fumen', () => `${fumen()}\n`)}>
          Fumen <small>.fumen</small>
        </button>
        <button
          type="button"
          onClick={() => lab.attempt(() => copy(lab, fumen(), 'Fumen copied.'))}
        >
          Fumen <small>to the clipboard</small>
        </button>
      </div>
      <h3>Open</h3>
      <Paste lab={lab} />
      <p class="muted">
        You can also drop a file anywhere on this page. Undo brings back what was open before.
      </p>
    </>
  );
}
