import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_ARCHIVE_MEBIBYTES } from '../../../profiles/archive.ts';
import { type Added, importArchive } from '../../../profiles/merge.ts';
import { counted } from '../../../text/numbers.ts';
import { download, readFile } from '../../shared/browser.ts';
import { type Settings, settings } from '../../shared/settings.ts';
import { FileButton } from '../../shared/widgets/fields.tsx';
import { fileName } from '../kinds/index.ts';
import { isolated } from '../kinds/kind.ts';
import { NOT_LOADED } from '../menu.tsx';
import { askToKeepStorage, reasonFor, storageState } from '../saving/storage.ts';
import { useShell } from '../shell.ts';

const SETTINGS_TAKEN = "The file's settings are now in use.";

function addedText(added: Added): string {
  const { profiles, games, suspended, advanced, ended, replays, unreadable, reordered } = added;
  const counts: [number, string][] = [
    [profiles, 'profile'],
    [games, 'game'],
    [suspended, 'suspended game'],
    [replays, 'replay'],
    [unreadable, 'unreadable record'],
  ];
  const parts = counts.flatMap(([count, noun]) => (count > 0 ? counted(count, noun) : []));
  const sentences = [
    parts.length > 0 && `Added ${new Intl.ListFormat('en-GB').format(parts)}.`,
    advanced > 0 && `Brought ${counted(advanced, 'suspended game')} up to date.`,
    ended > 0 && `Closed ${counted(ended, 'suspended game')} that had ended elsewhere.`,
    reordered > 0 && `Put the games of ${counted(reordered, 'profile')} in order.`,
    ...added.renamed.map(([from, to]) => `${isolated(from)} is now called ${isolated(to)}.`),
  ];
  return sentences.filter(Boolean).join(' ') || 'Nothing to add: its games are all here already.';
}

/** Takes a file's settings only in a browser that has none of its own. Otherwise it offers them. */
function importSettings(stored: unknown): { outcome: string; offer?: Settings } {
  let theirs: Settings;
  try {
    theirs = settings.parse(stored);
  } catch (error) {
    return { outcome: `The file's settings were left out: ${reasonFor(error)}.` };
  }
  settings.catchUp();
  if (JSON.stringify(theirs) === JSON.stringify(settings.parse(settings.current)))
    return { outcome: "The file's settings are the same as yours." };
  if (settings.isChosen)
    return { outcome: "Your settings differ from the file's, and were kept.", offer: theirs };
  settings.change(theirs);
  return { outcome: SETTINGS_TAKEN };
}

/** Export and import. */
export function Transfer(): JSX.Element {
  const { store, notify, refresh } = useShell();
  const [offered, setOffered] = useState<Settings>();

  const exportAll = async (): Promise<void> => {
    try {
      settings.catchUp();
      const { text, missing } = await store.export(
        settings.isChosen ? settings.current : undefined,
      );
      download(fileName('profiles', Date.now()), text);
      const lacks = [
        storageState.value === 'refused' &&
          'whatever was stored before this page opened, which the browser will not read',
        missing > 0 &&
          `${counted(missing, 'finished game')} whose profile is deleted or cannot be read`,
      ].filter(Boolean);
      if (lacks.length > 0) notify(`Exported all but ${lacks.join(', and ')}.`);
      else notify('Exported everything.', 'news');
    } catch (error) {
      notify(`Nothing was exported: ${reasonFor(error)}.`);
    }
  };

  const importFile = async (file: File): Promise<void> => {
    setOffered(undefined);
    // It brings a decompressor along, which the first page does without.
    const reader = await import('../../../profiles/import-file.ts').catch(() => notify(NOT_LOADED));
    if (!reader) return;
    try {
      const incoming = reader.parseImport(await readFile(file, MAX_ARCHIVE_MEBIBYTES), file.name);
      const news = [addedText(await importArchive(store.database, incoming))];
      if (incoming.problems?.length) news.push(`Left out: ${incoming.problems.join('; ')}.`);
      if (incoming.settings) {
        const { outcome, offer } = importSettings(incoming.settings);
        news.push(outcome);
        setOffered(offer);
      }
      askToKeepStorage();
      await refresh();
      notify(news.join(' '), 'news');
    } catch (error) {
      notify(`Nothing was imported: ${reasonFor(error)}`);
    }
  };

  const takeSettings = (theirs: Settings): void => {
    settings.change(theirs);
    setOffered(undefined);
    notify(SETTINGS_TAKEN, 'news');
  };

  return (
    <section class="stack tight">
      <h2>Move or back up</h2>
      <div class="actions">
        <button type="button" onClick={exportAll}>
          Export all
        </button>
        <FileButton onFile={importFile}>Import</FileButton>
      </div>
      {offered && (
        <button type="button" onClick={() => takeSettings(offered)}>
          Use the file's settings instead
        </button>
      )}
      <p class="muted">
        Profiles live in this browser only. Import takes an export or a cartridge’s save. It adds to
        them, and loses nothing.
      </p>
    </section>
  );
}
