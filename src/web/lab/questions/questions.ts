// The open questions as one list: what their answers mean, and the pictures that each one offers.

import { observedReport } from '../../../../rom-harness/measure/observed-report.ts';
import type { Finding, ObservedReport } from '../../../../rom-harness/measure/report.ts';
import type { DxView } from '../../../engine/dx/game.ts';
import { DEFAULT_HANDLING, type DxHandling, ordersOf } from '../../../engine/dx/handling.ts';
import { KICK_TURNS } from '../../../engine/dx/kicks.ts';
import {
  DEFAULT_TIMING,
  type DxTiming,
  LONGEST_DELAY,
  TIMING_V1,
} from '../../../engine/dx/timing.ts';
import {
  changedTiming,
  isTimingKey,
  TIMING_FIELDS,
  type TimingKey,
  timingValue,
} from '../model/tuning.ts';
import { DELAY_QUESTIONS } from './delay-questions.ts';
import { type Experiment, type Film, Rehearsal, type WholeTuning } from './experiment.ts';
import { type Answer, partsOf, RULE_QUESTIONS, type RuleId } from './rule-questions.ts';

export type QuestionId = RuleId | TimingKey;
export type Answers = Partial<Record<QuestionId, Answer>>;

const RULE_IDS = Object.keys(RULE_QUESTIONS) as RuleId[];
const DELAY_IDS = Object.keys(DELAY_QUESTIONS) as TimingKey[];
export const QUESTION_IDS: readonly QuestionId[] = [...RULE_IDS, ...DELAY_IDS];

export function nameOf(id: QuestionId): string {
  return isTimingKey(id) ? TIMING_FIELDS[id].label : RULE_QUESTIONS[id].name;
}

export function needsVideo(id: QuestionId): boolean {
  if (isTimingKey(id)) return true;
  const { needsVideo = false, experiments } = RULE_QUESTIONS[id];
  return needsVideo || experiments.some(({ count }) => count);
}

function timingWith(timing: DxTiming, key: TimingKey, value: number): DxTiming {
  const step = value - timing.gravity[0];
  return key === 'gravity' && Math.abs(step) === 1
    ? { ...timing, gravity: timing.gravity.map((frames) => frames + step) }
    : changedTiming(timing, { key, value });
}

/** The defaults, as these answers change them. An order that earlier answers rule out is passed over. */
export function answeredTuning(answers: Answers): WholeTuning {
  let timing = DEFAULT_TIMING;
  let handling = DEFAULT_HANDLING;
  let orders = ordersOf(handling.order);
  for (const [id, value] of Object.entries(answers) as [QuestionId, Answer][]) {
    const [key, member] = id.split('.') as [keyof DxHandling, string];
    if (isTimingKey(id)) timing = timingWith(timing, id, value as number);
    else if (key === 'order') {
      const [one, other] = partsOf(id);
      const left = orders.filter((order) => order.indexOf(one) < order.indexOf(other) === value);
      if (left.length > 0) orders = left;
    } else if (key === 'kicks') {
      const turns = value ? [] : KICK_TURNS.filter(({ name }) => name.startsWith(member));
      const none = Object.fromEntries(turns.map(({ name }) => [name, null]));
      handling = { ...handling, kicks: { ...handling.kicks, ...none } };
    } else if (member) {
      const others = (handling[key] as readonly string[]).filter((each) => each !== member);
      handling = { ...handling, [key]: value ? [...others, member] : others };
    } else handling = { ...handling, [key]: value };
  }
  return { timing, handling: { ...handling, order: orders[0] } };
}

/** The answer by which the engine plays until it is told otherwise. */
export function defaultAnswer(id: QuestionId): Answer {
  return isTimingKey(id)
    ? timingValue(DEFAULT_TIMING, { key: id })
    : RULE_QUESTIONS[id].answers[0][0];
}

/** The published delay, its neighbours, that of version 1 files, and one that was counted. */
function candidatesFor(key: TimingKey, answered?: Answer): number[] {
  const published = timingValue(DEFAULT_TIMING, { key });
  const values = [published - 1, published, published + 1, timingValue(TIMING_V1, { key })];
  return [...new Set([...values, Number(answered ?? published)])].sort((a, b) => a - b);
}

export interface Option extends Film {
  value: Answer;
  /** What to see in its picture, unless a count says all. */
  shows?: string;
}

/** One question, as the answers to the others leave it. */
export interface Study {
  id: QuestionId;
  asks: string;
  rehearsal: Rehearsal;
  options: Option[];
  /** The last frame on which the most pictures differ. Without one, there is nothing to choose. */
  tellingFrame?: number;
  /** For a delay: the value that gives this count, if one does. */
  valueCountedAs(frames: number): number | undefined;
}

function visible({ piece, x, y, rotation, board, score }: DxView): string {
  return [piece, x, y, rotation, board, score].join();
}

function tellingFrameOf(films: readonly Film[]): number | undefined {
  const kinds = films[0].views.map(
    (_, frame) => new Set(films.map(({ views }) => visible(views[frame]))).size,
  );
  const most = Math.max(...kinds);
  return most > 1 ? kinds.lastIndexOf(most) : undefined;
}

export function studyOf(id: QuestionId, { [id]: answered, ...others }: Answers): Study {
  const tuningWith = (value: Answer): WholeTuning => answeredTuning({ ...others, [id]: value });
  const { asks, experiments, answers } = isTimingKey(id)
    ? {
        asks: DELAY_QUESTIONS[id].asks,
        experiments: [DELAY_QUESTIONS[id]],
        answers: candidatesFor(id, answered).map((value) => [value, undefined] as const),
      }
    : RULE_QUESTIONS[id];

  const studyBy = (experiment: Experiment): Study => {
    const rehearsal = new Rehearsal(experiment, tuningWith(defaultAnswer(id)));
    const films = rehearsal.films(answers.map(([value]) => tuningWith(value)));
    const valueCountedAs = (frames: number): number | undefined => {
      const { least } = TIMING_FIELDS[id as TimingKey];
      const all = Array.from({ length: LONGEST_DELAY + 1 - least }, (_, index) => least + index);
      // Where several give one count, a value that somebody has proposed is the likeliest.
      return [...candidatesFor(id as TimingKey), ...all].find((value) => {
        const counted = rehearsal.counted(tuningWith(value));
        return counted && counted[1] - counted[0] === frames;
      });
    };
    const options = answers.map(([value, shows], index) => ({ value, shows, ...films[index] }));
    return { id, asks, rehearsal, options, tellingFrame: tellingFrameOf(films), valueCountedAs };
  };
  const studies = experiments.map(studyBy);
  return studies.find(({ tellingFrame }) => tellingFrame !== undefined) ?? studies[0];
}

// The report that some answers make. It claims no more than was looked at.

const keyOf = (id: string): string => id.split('.')[0];

/** What of this key the answers leave unseen, if anything. */
function reserveAbout(key: string, answers: Answers): string | undefined {
  if (key === 'gravity') return 'only level 0 was counted';
  if (key === 'kicks') return 'only one turn of the I was tried';
  const open = QUESTION_IDS.filter(
    (id) =>
      keyOf(id) === key && !(id in answers) && studyOf(id, answers).tellingFrame !== undefined,
  );
  const names = open.map((id) => `“${nameOf(id)}”`).join(', ');
  return names ? `seen in part, with no answer to ${names}` : undefined;
}

/** @param played What the answers were seen on. */
export function reportOfAnswers(answers: Answers, played?: string): ObservedReport {
  const keys = Object.keys(answers).map(keyOf);
  const answered = <Whole extends object>(whole: Whole): Partial<Whole> =>
    Object.fromEntries(Object.entries(whole).filter(([key]) => keys.includes(key))) as Whole;
  const { timing, handling } = answeredTuning(answers);
  const report = observedReport({ timing: answered(timing), handling: answered(handling) }, played);
  const withReserve = (finding: Finding): Finding => {
    const note = reserveAbout(keyOf(finding.id), answers);
    return note ? { ...finding, note } : finding;
  };
  return {
    ...report,
    settled: report.settled.filter((key) => !reserveAbout(key, answers)),
    findings: report.findings.filter(({ id }) => !/^gravity\.[1-9]/.test(id)).map(withReserve),
  };
}
