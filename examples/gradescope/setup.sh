#!/usr/bin/env bash
# Zip this file and run_autograder with this project's wheel, and with your assignment file as
# course.toml if you have one.
set -euo pipefail
root=${AUTOGRADER:-/autograder}
# The version that your course teaches.
python=python3.11

install=("/usr/bin/$python" -m venv "$root/environment")
"${install[@]}" || { apt-get update && apt-get install -y "$python-venv" && "${install[@]}"; }
"$root/environment/bin/pip" install --no-index "$root"/source/piskvorky-*.whl
"$root/environment/bin/grader" --version
