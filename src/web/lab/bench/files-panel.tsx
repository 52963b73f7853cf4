import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { RULE_SETS, RULES_NAMES, ruleSetOf } from '../../../engine/index.ts';
import type { RulesName } from '../../../engine/rule-set.ts';
import { FORMATS, type Format } from '../../../formats/formats.ts';
import { fumenOf } from '../../../formats/fumen.ts';
import { makePlacementFumen } from '../../../formats/fumen-placements.ts';
import type { PlayedPages } from '../../../search/play-pages.ts';
import { inFile } from '../../../text/messages.ts';
import { download } from '../../shared/browser.ts';
import { Dropdown, NumberField, TextField } from '../../shared/widgets/fields.tsx';
import { annotationsOf } from '../model/annotations.ts';
import type { Bench } from '../model/bench.ts';
import { addressOf, isOwnComputer } from '../page/address.ts';
import type { DetailProps, Lab, LabProps } from '../page/lab.ts';
import { openGame, openReplay } from '../page/opening.ts';
import { PASTED } from './searches.ts';
import { chosenTap, newSearcher, SEARCH_FAILED, TapChoice } from './solve-panel.tsx';

/** Where the browser keeps the clipboard to itself, the text is shown for copying by hand. */
async function copy(lab: Lab, text: string, done: string, caveat = ''): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    lab.say(`${done} ${caveat}`.trim());
  } catch {
    lab.message.value = { text: `${caveat} Copy this:`.trim(), copy: text };
  }
}

const sentences = (notes: string[]): string => notes.map((note) => `The lab ${note}.`).join(' ');

const ONLY_HERE =
  'Its address opens only on this computer. To send the position, save a replay or copy a fumen under Files.';

export function copyLink(lab: Lab): void {
  lab.bench.pause();
  const caveat = isOwnComputer(location.hostname) ? ONLY_HERE : '';
  void lab.attempt(() =>
    copy(
      lab,
      addressOf(lab),
      'Link copied. It holds the position, every input and this frame.',
      caveat,
    ),
  );
}

/** What a saved file's name begins with. */
export function fileStem({ timeline, name }: Bench): string {
  // Only the name of the file that was opened has an ending.
  const title = annotationsOf(timeline.setup).title || name.replace(/\.\w+$/, '');
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['game'];
  return [...words.join('-')].slice(0, 60).join('').replace(/-$/, '');
}

/** A fumen that holds a whole game's pieces. */
const PLACEMENTS: Format = {
  ...FORMATS.fumen,
  name: 'a fumen of each piece',
  make: (replay, notes) => `${makePlacementFumen(replay, 'last', notes)}\n`,
};

/** Our own format comes first. */
const WHOLE_GAME_FORMATS = [...new Set<Format>([FORMATS.replay, ...Object.values(FORMATS)])].filter(
  ({ make }) => make,
);

/** These outlive the panel. */
const pasted = { text: signal(''), rules: signal<RulesName>(), page: signal(1) };

function Paste({ lab }: LabProps): JSX.Element {
  const [text, rules, page] = [pasted.text.value, pasted.rules.value, pasted.page.value];
  const open = (): unknown =>
    lab.attempt(() => openGame(lab, new TextEncoder().encode(text), PASTED, { rules, page }));
  return (
    <div class="fields columns">
      <div class="field whole">
        <label for="pasted">A fumen, a link, a replay or an input log</label>
        <textarea
          id="pasted"
          rows={3}
          spellcheck={false}
          placeholder="v115@…"
          value={text}
          onInput={({ currentTarget }) => (pasted.text.value = currentTarget.value)}
        />
      </div>
      <Dropdown<RulesName | undefined>
        label="Fumen’s rules"
        value={rules}
        options={[undefined, ...RULES_NAMES]}
        nameOf={(name) => (name ? RULE_SETS[name].name : 'By its colours')}
        onChange={(chosen) => (pasted.rules.value = chosen)}
      />
      <NumberField
        label="Fumen’s page"
        eager
        value={page}
        min={1}
        max={99_999}
        onChange={(chosen) => (pasted.page.value = chosen)}
      />
      <button type="button" class="whole" onClick={open}>
        Open the text
      </button>
      <PlayPages lab={lab} text={text} rules={rules} />
    </div>
  );
}

export function FilesPanel({ lab, cursor }: DetailProps): JSX.Element {
  const { bench } = lab;
  const { comment } = cursor.timeline.setup;
  const { title = '' } = annotationsOf(cursor.timeline.setup);
  const saveButton = ({ name, endings: [ending], make, makeFrame }: Format): JSX.Element => {
    const save = (): void => {
      const notes: string[] = [];
      const data = inFile(
        'This game',
        () =>
          make?.(bench.timeline.replay(), notes) ??
          makeFrame?.(bench.cursor.game, comment, notes) ??
          '',
      );
      download(`${fileStem(bench)}.${ending}`, data);
      if (notes.length > 0) lab.say(sentences(notes));
    };
    return (
      <button key={name} type="button" onClick={() => lab.attempt(save)}>
        {name.replace(/^an? (.)/, (_, initial) => initial.toUpperCase())} <small>.{ending}</small>
      </button>
    );
  };
  const copyFumen = (): Promise<void> => {
    const notes: string[] = [];
    const code = fumenOf(bench.cursor.game, comment, notes);
    return copy(lab, code, 'Fumen copied.', sentences(notes));
  };
  return (
    <>
      <h3>Save the whole game</h3>
      <TextField label="Title" value={title} onChange={(text) => bench.setTitle(text.trim())} />
      <TextField
        label="Comment"
        multiline
        value={comment ?? ''}
        onChange={(text) => bench.setComment(text)}
      />
      <div class="choices">
        {[...WHOLE_GAME_FORMATS, PLACEMENTS].map(saveButton)}
        <button type="button" onClick={() => copyLink(lab)}>
          Link <small>to the clipboard</small>
        </button>
      </div>
      <h3>Save this frame’s board</h3>
      <div class="choices">
        {saveButton(FORMATS.fumen)}
        <button type="button" onClick={() => lab.attempt(copyFumen)}>
          Fumen <small>to the clipboard</small>
        </button>
        <button
          type="button"
          class="whole"
          popovertarget="picture-menu"
          onClick={() => bench.pause()}
        >
          Picture <small>.png, .svg, .wiki, .gif</small>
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

/** How far the search that is running has got. It outlives the panel. */
const searching = signal<string>();
const searcher = newSearcher();

function stop(): void {
  searcher.stop();
  searching.value = undefined;
}

async function show(lab: Lab, { replay, summary, unreached }: PlayedPages): Promise<void> {
  const { name, modes } = ruleSetOf(replay);
  const rules = `${name}, ${modes.find(({ id }) => id === replay.mode)?.name}, level ${replay.level}`;
  const played = `The lab played ${summary} (${rules}).`;
  await lab.attempt(() => {
    openReplay(lab, { replay, at: unreached ? Infinity : 0 }, PASTED);
    if (unreached) lab.message.value = { text: `${unreached.message} ${played}`, problem: true };
    else lab.say(played);
  });
}

async function start(lab: Lab, fumen: string, rules?: RulesName): Promise<void> {
  lab.forgetProblem();
  searching.value = 'Reading the pages';
  const query = { fumen, rules, setup: lab.bench.timeline.replay(0), tap: chosenTap.value };
  const onPage = (page: number, last: number): void => {
    searching.value &&= `Page ${page} of ${last}`;
  };
  try {
    await show(
      lab,
      await searcher.run((jobs) => jobs.playFumen(query, proxy(onPage))).finally(stop),
    );
  } catch (error) {
    // An error from a worker keeps its name, but not its class.
    const { name, message } = error as Error;
    lab.message.value = { text: name === 'InputError' ? message : SEARCH_FAILED, problem: true };
  }
}

function PlayPages({
  lab,
  text,
  rules,
}: LabProps & { text: string; rules?: RulesName }): JSX.Element {
  const progress = searching.value;
  const onClick = ({ detail }: MouseEvent): void => {
    // A double click's second half would cancel the search, or start it again.
    if (detail > 1) return;
    if (progress) stop();
    else void start(lab, text, rules);
  };
  return (
    <>
      <div class="whole">
        <TapChoice />
      </div>
      <button type="button" class="whole" onClick={onClick}>
        {progress ? 'Cancel' : 'Play the fumen’s pages'} <small>{progress}</small>
      </button>
    </>
  );
}
