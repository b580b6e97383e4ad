import { terms } from '../../language/phrases';
import { termSignals } from './signal';

const BREAKING = terms(`
  breaking change|api|release, breaking, incompatible, api contract,
  public interface|api|header|method|function|export|sdk|endpoint|type, change api,
  backward|backwards compatibility|incompatible|compat, no compatibility|shim|fallback|alias, abi,
  wire protocol|format, major version|release, calling convention, semver major, old name,
  existing caller|client|consumer|integration|user, still call|use|import|depend, going # #, drop support,
  will break, break existing|client|caller|compatibility, must update, have|need to update,
  published api|sdk|package|library|crate, partner|external|customer api, rest contract`);

const PUBLISHED = terms(`
  public, published, external, stable, partner, integrator, consumer, caller, third party, downstream, sdk,
  customer, v1, v2, v3, exported, open api, everyone, old|older|deployed client|agent|version|app, webhook`);

const INTERFACE = terms(`
  api, endpoint, payload, response, interface, signature, method, argument, parameter, param, field,
  export, protocol, contract, header, proto, protobuf, graphql, grpc, rest, constructor,
  error|status|exit code, flag, import path, format, return, route, sdk, cli, schema, event, json, key,
  version`);

const WITHDRAW = terms(`
  remove, rename, drop, retire, sunset, delete, no longer, stop accepting|supporting|returning|sending,
  mandatory, required, renumber, reject, change, switch, become, instead of, rather than, kill, shut down,
  turn off, take out|away, get rid of, deprecate, replace, return`);

const EVERYWHERE = terms(`
  across all|every, across the codebase|repo|app|project|board|whole|entire|monorepo|platform|stack,
  throughout, everywhere, codebase, monorepo, monolith,
  system|repo|project|app|fleet|company|platform|codebase wide, multi file, the lot, from scratch,
  ground up, top to bottom,
  the whole|full app|repo|backend|frontend|project|engine|game|thing|stack|system|service|platform|code|site|compiler|firmware|pipeline|client|server|ui,
  every|all|each module|package|service|handler|file|screen|component|app|layer|caller|repo|microservice|crate|subsystem|controller|endpoint,
  all the|our|of module|package|service|handler|file|screen|component|app|microservice|crate, core service,
  all|across|in # file|module|package|service|repo|app|screen|microservice|crate|component|project,
  every single, every place|call, whole codebase|repo|app, everything over|off|to|from, all of them|it|our,
  across service|module|package|repo, both app, entire, multi tenant`);

const RESTRUCTURE = terms(`
  refactor, rewrite, rework, restructure, reorganize, rearchitect, redesign, overhaul, port, migrate,
  convert, replace, swap, switch, move, unify, split, break, rip out, untangle, modernize, consolidate,
  merge, rename, introduce, adopt, standardize, extract, decouple, rebuild, change`);

const OVERHAUL = terms(`
  rearchitect, re architect, restructure, overhaul, rewrite, rip out, remediate, replatform, architecture,
  microservice, technical|tech debt, hexagonal, event sourcing,
  major|big|large|massive|huge|broad refactor|refactoring|rewrite, dependency injection,
  circular dependency, system wide, fix tests across, modernization, rewrite in, port to, new architecture,
  split the monolith`);

const EXPERIMENT = terms(`
  exploratory, experiment with, experimental, experimentally, try this, try out,
  try a|an different|new|alternative, proof of concept, poc, hack together, throwaway,
  prototype a|an|the|of, a|quick|rough prototype`);

export const REACH_SIGNALS = [
  ...termSignals('STRICT', 'api', [
    ['breaking', 3, 'May break a public interface', BREAKING],
    ['published_interface', 1.2, 'Concerns an interface that others rely on', PUBLISHED, INTERFACE],
    ['published_change', 1, 'Changes or withdraws what others rely on', PUBLISHED, WITHDRAW],
    ['interface_change', 0.3, 'Changes an interface', INTERFACE, WITHDRAW],
  ]),
  ...termSignals('STRICT', 'refactor', [
    ['everywhere', 2, 'Reaches across the codebase', EVERYWHERE],
    ['broad_refactor', 2, 'Refactors broadly', EVERYWHERE, RESTRUCTURE],
    ['overhaul', 2, 'Reworks the structure', OVERHAUL],
  ]),
  ...termSignals('STRICT', 'experiment', [['experiment', 5, 'Is experimental code', EXPERIMENT]]),
];
