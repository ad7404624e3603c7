/** The candidate that `word` was most likely meant to be, or null when none is close. */
export function suggest(word: string, candidates: Iterable<string>): string | null {
  const wanted = simplify(word)
  let best: string | null = null
  let bestDistance = Math.min(3, Math.floor((wanted.length + 1) / 3)) + 1
  for (const candidate of candidates) {
    const offered = simplify(candidate)
    if (Math.abs(offered.length - wanted.length) >= bestDistance) continue
    const distance = editDistance(wanted, offered)
    if (distance < bestDistance) {
      best = candidate
      bestDistance = distance
    }
  }
  return best
}

const LONGEST_COMPARED = 64

function simplify(word: string): string {
  return word
    .slice(0, LONGEST_COMPARED)
    .toLowerCase()
    .replace(/[\s_-]/g, '')
}

/** Swapping two neighbours counts as one edit, since it is the commonest slip. */
function editDistance(a: string, b: string): number {
  let older: number[] = []
  let above = Array.from({ length: b.length + 1 }, (_, column) => column)
  for (let row = 1; row <= a.length; row++) {
    const current = [row]
    for (let column = 1; column <= b.length; column++) {
      const replaced = above[column - 1] + (a[row - 1] === b[column - 1] ? 0 : 1)
      current[column] = Math.min(above[column] + 1, current[column - 1] + 1, replaced)
      const swapped = row > 1 && column > 1 && a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1]
      if (swapped) current[column] = Math.min(current[column], older[column - 2] + 1)
    }
    older = above
    above = current
  }
  return above[b.length]
}
