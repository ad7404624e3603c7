// warclock/node: what needs files or threads.
export * from './balance.ts'
export { loadPlugins, type PluginFile } from './load-plugins.ts'
export { shippedScenePath, shippedScenes } from './package-files.ts'
export { type LoadOptions, loadCampaign, loadScenario } from './read-scenario.ts'
