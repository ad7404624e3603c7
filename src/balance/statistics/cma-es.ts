// CMA-ES, in the form that adapts a square root of the covariance and so needs no decomposition of it: MA-ES, from
// Beyer and Sendhoff, "Simplify Your Covariance Matrix Adaptation Evolution Strategy" (2017).
import { probit } from 'simple-statistics'

type Vector = readonly number[]

function dot(a: Vector, b: Vector): number {
  return a.reduce((sum, value, index) => sum + value * b[index], 0)
}

/** A search for the least of a function of some numbers. It needs only the order of the costs, so it bears noise well. */
export class CmaEs {
  private mean: Vector
  private sigma: number
  private shape: readonly Vector[]
  /** The way that the search has been going. */
  private path: Vector
  private draws: readonly Vector[] = []
  private readonly population: number
  /** Of the better half, the best first. They add up to 1. */
  private readonly weights: Vector
  private readonly random: () => number

  constructor(start: Vector, sigma: number, population: number, random: () => number) {
    this.mean = start
    this.sigma = sigma
    this.shape = start.map((_, row) => start.map((__, column) => Number(row === column)))
    this.path = start.map(() => 0)
    this.population = population
    const raw = Array.from({ length: population >> 1 }, (_, place) => Math.log((population + 1) / (2 * place + 2)))
    const total = raw.reduce((sum, weight) => sum + weight)
    this.weights = raw.map((weight) => weight / total)
    this.random = random
  }

  /** The points of the next generation. */
  ask(): Vector[] {
    this.draws = Array.from({ length: this.population }, () => this.mean.map(() => probit(this.random())))
    return this.draws.map((draw) => this.pointAt(draw))
  }

  /** Takes their costs, in the same order. */
  tell(costs: Vector): void {
    const { weights, draws } = this
    const size = this.mean.length
    const parents = 1 / dot(weights, weights)
    const pathRate = (parents + 2) / (parents + size + 5)
    const rankOneRate = 2 / ((size + 1.3) ** 2 + parents)
    const rankManyRate = Math.min(1 - rankOneRate, (2 * (parents - 2 + 1 / parents)) / ((size + 2) ** 2 + parents))
    const best = [...draws.keys()].sort((a, b) => costs[a] - costs[b] || a - b).map((index) => draws[index])
    const average = (figure: (draw: Vector) => number): number => dot(weights, best.map(figure))

    const step = this.mean.map((_, axis) => average((draw) => draw[axis]))
    this.mean = this.pointAt(step)
    const stride = Math.sqrt(parents * pathRate * (2 - pathRate))
    const path = this.path.map((value, axis) => (1 - pathRate) * value + stride * step[axis])
    // It is symmetric, so its rows serve as its columns.
    const stretch = path.map((_, i) =>
      path.map((__, k) => {
        const same = Number(i === k)
        const spread = average((draw) => draw[i] * draw[k])
        return same + (rankOneRate * (path[i] * path[k] - same) + rankManyRate * (spread - same)) / 2
      }),
    )
    this.shape = this.shape.map((row) => stretch.map((column) => dot(row, column)))
    this.sigma *= Math.exp((pathRate / 2) * (dot(path, path) / size - 1))
    this.path = path
  }

  private pointAt(draw: Vector): Vector {
    return this.mean.map((value, axis) => value + this.sigma * dot(this.shape[axis], draw))
  }
}
