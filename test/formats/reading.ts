import { posix } from 'node:path'
import { readScenario } from '../../src/formats/index.ts'
import { ScenarioError } from '../../src/scenario/index.ts'

export type Files = Record<string, unknown>

export const bytesOf = (data: unknown) =>
  data instanceof Uint8Array ? data : Buffer.from(typeof data === 'string' ? data : JSON.stringify(data, null, 1))

/** Reads the first of these files. What is neither text nor bytes is written as JSON. */
export function read(files: Files) {
  return readScenario(Object.keys(files)[0], {
    async read(name) {
      const data = files[posix.normalize(name)]
      if (data === undefined) throw new Error('no such file')
      return bytesOf(data)
    },
  })
}

export const scenarioOf = async (files: Files) => (await read(files)).scenario

export async function refusal(files: Files) {
  const error = await read(files).then(
    () => new Error('the files were accepted'),
    (thrown) => thrown,
  )
  if (error instanceof ScenarioError) return error
  throw error
}

export const messageOf = async (files: Files) => (await refusal(files)).message

export const placesOf = async (files: Files) =>
  (await refusal(files)).problems.map(({ file, line, column }) => `${file}:${line}:${column}`)

export const PLAINS = { width: 8, height: 8 }
export const withRoster = (roster: unknown, more = {}) => ({
  's.json': { map: PLAINS, units: 'r.csv', ...more },
  'r.csv': roster,
})
