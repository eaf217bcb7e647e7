# Grades download.zip on three machines, in a private repository of the teacher's.
# Set the variable PISKVORKY_WHEEL to the URL of this project's wheel.
name: Grade the class
on: workflow_dispatch
permissions:
  contents: read
env:
  PISKVORKY_WHEEL: ${{ vars.PISKVORKY_WHEEL }}
jobs:
  grade:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: pipx install "$PISKVORKY_WHEEL"
      - run: grader class download.zip --out shard --shard ${{ matrix.shard }}/3
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard
  merge:
    needs: grade
    runs-on: ubuntu-latest
    steps:
      - run: pipx install "$PISKVORKY_WHEEL"
      - uses: actions/download-artifact@v4
      - run: grader merge shard-* --out graded
      - uses: actions/upload-artifact@v4
        with:
          name: graded
          path: graded
