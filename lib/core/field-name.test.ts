import { expect, test } from 'vitest';
import { fieldName } from './field-name';

test.each([
  ['text', 'text'],
  ['team.name', 'team name'],
  ['steps.0.title', 'title of step 1'],
  ['steps.2.dependsOn.0', 'depends on entry 1 of step 3'],
  ['rules.keywords.LIGHT.0', 'LIGHT keyword 1'],
  ['rules.criticalPaths.4', 'critical path 5'],
  ['values.hourlyCost', 'hourly cost'],
  ['stories.1.title', 'title of story 2'],
  ['rules', 'rules'],
  ['PLUMBLINE_PORT', 'PLUMBLINE_PORT'],
])('%s is "%s"', (path, name) => expect(fieldName(path)).toBe(name));
