#!/usr/bin/env bash
# Zip this file and run_autograder with a `grader` binary built for the autograder's
# Linux, and with your assignment file as course.toml if you have one.
set -euo pipefail
root=${AUTOGRADER:-/autograder}

command -v python3 >/dev/null || { apt-get update && apt-get install -y python3; }
[ -x "$root/source/grader" ] || chmod +x "$root/source/grader"
"$root/source/grader" --version
