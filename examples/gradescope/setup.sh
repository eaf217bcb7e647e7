#!/usr/bin/env bash
# Zip this file and run_autograder with a `grader` binary built for the autograder's
# Linux, and with your assignment file as course.toml if you have one.
set -euo pipefail
root=${AUTOGRADER:-/autograder}
# The version that your course teaches. Name the same one in run_autograder.
python=python3.11

[ -x "/usr/bin/$python" ] || { apt-get update && apt-get install -y "$python"; }
chmod +x "$root/source/grader"
"$root/source/grader" --version
