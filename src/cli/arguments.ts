import { type Command, InvalidArgumentError, Option } from 'commander';
import { grouped, UINT32_MAX } from '../text/numbers.ts';

/** Reads a whole number, written plainly, with commas between thousands, or after 0x. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const wellFormed = /^(\d+|[1-9]\d{0,2}(,\d{3})+|0x[\da-f]+)$/i.test(text);
    const value = Number(text.replaceAll(',', ''));
    if (wellFormed && value >= min && value <= max) return value;
    throw new InvalidArgumentError(
      `It must be a whole number from ${grouped(min)} to ${grouped(max)}.`,
    );
  };
}

/** Reads a frame's number, or "last". */
export function frameChoice(text: string): number | 'last' {
  return text.toLowerCase() === 'last' ? 'last' : wholeNumber(0, UINT32_MAX)(text);
}

/** Reads the path of an output. Left out, it would swallow the next flag and name a file after it. */
export function outputPath(text: string): string {
  if (!text.startsWith('-')) return text;
  throw new InvalidArgumentError('It must be a path; put ./ before one that begins with a dash.');
}

/** An option that takes one of these words in any letter case. The first is its default. */
export function choice(flags: string, description: string, words: readonly string[]): Option {
  return new Option(flags, description)
    .choices(words)
    .default(words[0])
    .argParser((text) => {
      if (words.includes(text.toLowerCase())) return text.toLowerCase();
      throw new InvalidArgumentError(`Allowed: ${words.join(', ')}.`);
    });
}

export function withExamples(command: Command, ...examples: string[]): Command {
  const heading = examples.length > 1 ? 'Examples' : 'Example';
  return command.addHelpText('after', `\n${heading}:\n  ${examples.join('\n  ')}`);
}
