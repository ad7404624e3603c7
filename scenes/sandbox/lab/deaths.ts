import type { BatchSummary } from '../../../src/index.ts'
import { MAGIC, TEAM_COLOURS } from '../art/palette.ts'
import type { Overlay } from '../board/overlay.ts'

/** Only so many cells get a figure, or the figures would hide the map. */
const MOST_LABELS = 8

/** Each cell coloured by the side that dies there more, and the deadliest with their deaths in 100 battles. Blue would read as water. */
export function deathMarks({ deaths, battles }: BatchSummary): Overlay {
  const cells = deaths.map((cell) => ({ ...cell, all: cell.player + cell.enemy })).sort((a, b) => b.all - a.all)
  return {
    cells: cells.map(({ at, player, enemy, all }) => ({
      at,
      colour: player > enemy ? MAGIC : TEAM_COLOURS.enemy,
      alpha: 0.08 + 0.8 * Math.sqrt(all / cells[0].all),
    })),
    labels: cells.slice(0, MOST_LABELS).flatMap(({ at, all }) => {
      const share = Math.round((100 * all) / battles)
      return share > 0 ? { at, text: String(share) } : []
    }),
  }
}
