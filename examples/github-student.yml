# Checks a student's uloha04.py on every push. Save it as .github/workflows/check.yml,
# and set the variable PISKVORKY_WHEEL to the URL of this project's wheel.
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
          PISKVORKY_WHEEL: ${{ vars.PISKVORKY_WHEEL }}
        run: pipx install "$PISKVORKY_WHEEL"
      - run: grader check --format github uloha04.py
