import { UsageError } from './usage-error.ts'

export const QUEUE_SETTING: string = 'WARCLOCK_QUEUE'

/** The URL that `--queue` was given, or else the environment's, where other users of the machine cannot see it. */
export function queueUrlOf(given: string | true): string {
  const url = given === true ? process.env[QUEUE_SETTING] : given
  if (!url) throw new UsageError(`give the queue's URL, as in --queue redis://host:6379, or put it in ${QUEUE_SETTING}`)
  return url
}
