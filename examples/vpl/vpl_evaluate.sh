#!/usr/bin/env bash
# The evaluation script of a Moodle VPL activity whose maximum grade is the rubric's. Install this
# project's wheel on the jail server. Add your assignment file as course.toml if you have one, and
# mark it as a file to keep when running.
cat >vpl_execution <<'SCRIPT'
#!/usr/bin/env bash
wanted=uloha04.py
if [ ! -f "$wanted" ]; then
    printf 'Comment :=>>Hand in a file called %s.\nGrade :=>>0\n' "$wanted"
    exit
fi
options=(--format vpl --seed 1)
[ ! -e course.toml ] || options+=(--assignment course.toml)
# A failed check has its grade too. Where the grader itself fails, no grade is given.
grader check "${options[@]}" "$wanted" 2>errors.txt || true
[ ! -s errors.txt ] || echo "Comment :=>>The grader failed, which says nothing about your work. Tell your teacher."
SCRIPT
chmod +x vpl_execution
