# Checks a student's uloha04.py on every push. Save it as .github/workflows/check.yml,
# and set the variable PISKVORKY_GIT to the URL of this project's repository.
name: Check
on: push
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install the grader
        env:
          PISKVORKY_GIT: ${{ vars.PISKVORKY_GIT }}
        run: cargo install --locked --git "$PISKVORKY_GIT" piskvorky-grader
      - run: grader check --format github uloha04.py
