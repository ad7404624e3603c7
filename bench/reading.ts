// How much longer ten times the units take to read, for a clean file and for one whose last unit is at fault.
import { readScenario } from '../src/formats/index.ts'
import { ScenarioError } from '../src/scenario/index.ts'

interface Format {
  readonly file: string
  unit(id: string, team: string, x: number, y: number): string
  whole(units: readonly string[]): string
}

const [WIDTH, HEIGHT] = [1000, 100]
const MAP = `{"width":${WIDTH},"height":${HEIGHT}}`
const TILED_GROUND = `<layer><data encoding="csv">${'1,'.repeat(WIDTH * HEIGHT)}</data></layer>`

const FORMATS: readonly Format[] = [
  {
    file: 'roster.csv',
    unit: (id, team, x, y) => `${id},${team},${x},${y},Knight,7`,
    whole: (units) => `id,team,x,y,class,speed\n${units.join('\n')}`,
  },
  {
    file: 'scenario.json',
    unit: (id, team, x, y) => JSON.stringify({ id, team, at: [x, y], class: 'Knight', stats: { speed: 7 } }),
    whole: (units) => `{"map":${MAP},"units":[${units.join(',\n')}]}`,
  },
  {
    file: 'scenario.yaml',
    unit: (id, team, x, y) => `- { id: ${id}, team: ${team}, at: [${x}, ${y}], class: Knight, stats: { speed: 7 } }`,
    whole: (units) => `map: ${MAP}\nunits:\n${units.join('\n')}`,
  },
  {
    file: 'map.tmx',
    unit: (id, team, x, y) =>
      `<object name="${id}" type="unit" x="${x}" y="${y}"><properties><property name="team" value="${team}"/></properties></object>`,
    whole: (units) =>
      `<map orientation="orthogonal" width="${WIDTH}" height="${HEIGHT}" tilewidth="1" tileheight="1">${TILED_GROUND}<objectgroup>${units.join('\n')}</objectgroup></map>`,
  },
]

/** The best of three, in milliseconds. */
async function timeReading({ file, unit, whole }: Format, count: number, lastTeam: string): Promise<number> {
  const units = Array.from({ length: count }, (_, index) =>
    unit(`U${index}`, index < count - 1 ? 'enemy' : lastTeam, index % WIDTH, Math.floor(index / WIDTH)),
  )
  const bytes = new TextEncoder().encode(whole(units))
  let best = Infinity
  for (let run = 0; run < 3; run++) {
    const start = performance.now()
    await readScenario(file, { read: async () => bytes }).catch((error: unknown) => {
      if (lastTeam === 'enemy' || !(error instanceof ScenarioError)) throw error
    })
    best = Math.min(best, performance.now() - start)
  }
  return Math.round(best)
}

const rows: Record<string, string | number>[] = []
for (const format of FORMATS) {
  for (const [state, lastTeam] of Object.entries({ clean: 'enemy', faulty: 'enmy' })) {
    const few = await timeReading(format, 10_000, lastTeam)
    const many = await timeReading(format, 100_000, lastTeam)
    rows.push({
      file: format.file,
      state,
      '10,000 (ms)': few,
      '100,000 (ms)': many,
      ratio: Number((many / few).toFixed(1)),
    })
  }
}
console.table(rows)
