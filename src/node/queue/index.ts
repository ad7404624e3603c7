export { QueueExecutor } from './coordinator.ts'
export { serveQueue } from './worker.ts'
