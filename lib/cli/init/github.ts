import { newFile, type Setup } from './files';

export const WORKFLOW_FILE = '.github/workflows/plumbline.yml';

/** Where the source is not known, the workflow takes it from a variable of the repository's. */
export function githubSetup(source: string | null): Setup {
  const pinned = source ? JSON.stringify(source) : '${{ vars.PLUMBLINE_SOURCE }}';
  const inWorkspace = source?.startsWith('./') ? '$GITHUB_WORKSPACE/' : '';
  return newFile(
    WORKFLOW_FILE,
    () => `name: Plumbline

on:
  pull_request:
    types: [opened, edited, synchronize, reopened, closed]
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:

permissions:
  contents: read
  pull-requests: read
  # For the status plumbline-ci, which follows pushes and reviews alike. Require that, not the job.
  statuses: write

# One at a time, so that an earlier run cannot have the last word.
concurrency: plumbline-\${{ github.event.pull_request.number || github.sha }}

jobs:
  gates:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          ref: \${{ github.event.pull_request.head.sha || github.sha }}
          # The gates compare with the base branch, and read their rules from it.
          fetch-depth: 0
          persist-credentials: false

      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false

      # Outside the checkout, so that the change's own npm settings have no say.
      - name: Install Plumbline
        working-directory: \${{ runner.temp }}
        env:
          PLUMBLINE_SOURCE: ${pinned}
        run: |
          npm install --prefix plumbline --allow-git=all --allow-remote=all --no-audit --no-fund "${inWorkspace}\${PLUMBLINE_SOURCE:?Set it to a .tgz or git+https URL}"
          echo "$PWD/plumbline/node_modules/.bin" >> "$GITHUB_PATH"

      - name: Classify the pull request and run the gates
        env:
          # Through the environment, because anyone can write a title and a shell would run it.
          PLUMBLINE_TITLE: \${{ github.event.pull_request.title }}
          # To read the reviews and set the status.
          GITHUB_TOKEN: \${{ github.token }}
          # Optional. With a server and a report token, the results land on the task.
          PLUMBLINE_URL: \${{ vars.PLUMBLINE_URL }}
          PLUMBLINE_TOKEN: \${{ secrets.PLUMBLINE_TOKEN }}
        run: plumbline ci --format github --status
`,
  );
}
