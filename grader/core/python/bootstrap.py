"""Builds the host from the first line of input, so that it needs no file.

Python 2 can parse this much, and so gets as far as naming its version.
"""

import sys

OLDEST = (3, 8)

if tuple(sys.version_info[:2]) < OLDEST:
    sys.exit("it is Python " + sys.version.split()[0])

# The submission's folder must not shadow the standard library.
sys.path[:] = [entry for entry in sys.path if entry]
modules, setup = __import__("json").loads(sys.stdin.buffer.readline())
package = sys.modules["_grader"] = type(sys)("_grader")
package.__path__ = []
for name, text in modules:
    module = sys.modules["_grader." + name] = type(sys)("_grader." + name)
    module.__package__ = "_grader"
    setattr(package, name, module)
    exec(compile(text, "<grader " + name + ">", "exec"), vars(module))
package.serve.main(setup)
