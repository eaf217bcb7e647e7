# Checks a student's uloha04.py on every push. Save it as .gitlab-ci.yml, and set
# the variable PISKVORKY_WHEEL to the URL of this project's wheel.
check:
  image: python:3.11
  before_script:
    - pip install "$PISKVORKY_WHEEL"
  script:
    - grader check --format json uloha04.py > result.json || [ -s result.json ]
    - grader report result.json --format junit > junit.xml
    - grader report result.json
    - grep -q '^  "verdict":.*pass' result.json
  artifacts:
    when: always
    reports:
      junit: junit.xml
