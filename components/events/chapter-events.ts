import type { LockName, OccasionName } from '../definitions/chapter.ts'
import type { Coordinates, TeamName } from '../definitions/vocabulary.ts'

type Of<Type extends string, Fields> = { readonly type: Type } & Readonly<Fields>

export type ChapterEventBody =
  /** The scenario's `events[index]` has been set off. */
  | Of<'happen', { index: number; on: OccasionName; name?: string; unit?: string }>
  | Of<'say', { text: string; speaker?: string }>
  | Of<'flag', { name: string; value: number }>
  | Of<'terrain', { at: Coordinates; from: string; to: string }>
  | Of<'team', { unit: string; from: TeamName; to: TeamName }>
  /** `from` is who dropped it. Without `unit`, nobody had room and it is lost. */
  | Of<'give', { item: string; unit?: string; from?: string }>
  /** An event's `set` is made; or is not, since with the other changes it would leave a bad scenario. */
  | Of<'eventSet', { path: string; value: unknown; made: boolean }>
  | Of<'trade', { unit: string; target: string; give?: string; take?: string }>
  | Of<'rescue', { unit: string; target: string }>
  | Of<'drop', { unit: string; target: string; at: Coordinates }>
  | Of<'visit', { unit: string; at: Coordinates; opens?: LockName; key?: string }>
  | Of<'talk', { unit: string; target: string }>

export const CHAPTER_EVENT_TYPES = [
  'happen',
  'say',
  'flag',
  'terrain',
  'team',
  'give',
  'eventSet',
  'trade',
  'rescue',
  'drop',
  'visit',
  'talk',
] as const satisfies readonly ChapterEventBody['type'][]

export function isChapterEvent<Event extends { readonly type: string }>(
  event: Event,
): event is Extract<Event, ChapterEventBody> {
  return CHAPTER_EVENT_TYPES.some((type) => type === event.type)
}
