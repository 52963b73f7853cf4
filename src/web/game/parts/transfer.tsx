import type { JSX } from 'preact';
import { parseCartridgeSave } from '../../../formats/cartridge-save.ts';
import {
  type Added,
  importArchive,
  MAX_ARCHIVE_MEBIBYTES,
  makeArchive,
  parseArchive,
} from '../../../profiles/archive.ts';
import { profileFromCartridge } from '../../../profiles/profile.ts';
import { inFile } from '../../../text/messages.ts';
import { counted } from '../../../text/numbers.ts';
import { download, readFile } from '../../shared/files.ts';
import { settings } from '../../shared/settings.ts';
import { FileButton } from '../../shared/widgets/file-button.tsx';
import { reasonFor, useShell } from '../context.ts';
import { fileName } from '../names.ts';
import { askToKeepStorage } from '../play/launch.ts';

function addedText({ profiles, games, suspended }: Added): string {
  if (profiles + games + suspended === 0) return 'Nothing to add: all of that is here already.';
  return `Added ${counted(profiles, 'profile')}, ${counted(games, 'game')} and ${counted(suspended, 'suspended game')}.`;
}

/** Export, and the two kinds of import. */
export function Transfer(): JSX.Element {
  const { store, notify, refresh } = useShell();

  const exportAll = (): void =>
    void makeArchive(store.database, settings.isSaved ? settings.current : undefined).then(
      (text) => download(fileName('profiles', Date.now()), text),
      (error) => notify(`Nothing was exported: ${reasonFor(error)}.`),
    );

  const importer =
    (add: (bytes: Uint8Array, name: string) => Promise<string>) =>
    async (file: File): Promise<void> => {
      try {
        const outcome = await add(await readFile(file, MAX_ARCHIVE_MEBIBYTES), file.name);
        askToKeepStorage();
        await refresh();
        notify(outcome, 'news');
      } catch (error) {
        notify(`Nothing was imported: ${reasonFor(error)}`);
      }
    };
  const importExport = importer(async (bytes, name) => {
    const archive = parseArchive(bytes, name);
    const theirs =
      archive.settings && inFile(`${name}: settings`, () => settings.parse(archive.settings));
    const added = await importArchive(store.database, archive);
    if (theirs && !settings.isSaved) settings.change(theirs);
    return addedText(added);
  });
  const importSave = importer(async (bytes, name) => {
    const { profiles, problems } = inFile(name, () => parseCartridgeSave(bytes));
    const added = await importArchive(store.database, {
      profiles: profiles.map(profileFromCartridge),
    });
    return `${addedText(added)}${problems.length > 0 ? ` Left out: ${problems.join('; ')}.` : ''}`;
  });

  return (
    <section class="stack tight">
      <h2>Move or back up</h2>
      <div class="actions">
        <button type="button" onClick={exportAll}>
          Export all
        </button>
        <FileButton accept=".json" onFile={importExport}>
          Import
        </FileButton>
        <FileButton accept=".sav,.srm" onFile={importSave}>
          Import a cartridge save
        </FileButton>
      </div>
      <p class="muted">
        Profiles live in this browser only. An import adds to them and replaces nothing.
      </p>
    </section>
  );
}
