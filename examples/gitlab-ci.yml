# Checks a student's uloha04.py on every push. Save it as .gitlab-ci.yml, and set
# the variable PISKVORKY_GIT to the URL of this project's repository.
check:
  image: rust:1.95
  before_script:
    - command -v python3 || (apt-get update && apt-get install -y python3)
    - cargo install --locked --git "$PISKVORKY_GIT" piskvorky-grader
  script:
    - grader check --format json uloha04.py > result.json || [ -s result.json ]
    - grader report result.json --format junit > junit.xml
    - grader report result.json
    - grep -q '^  "verdict":.*pass' result.json
  artifacts:
    when: always
    reports:
      junit: junit.xml
