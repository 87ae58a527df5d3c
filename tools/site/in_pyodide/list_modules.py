"""Import the modules named as arguments, and print every file of the library that is then in use.

An argument may also be `module:name`, for `from module import name`.
"""

import sys

if __name__ == "__main__":
    for argument in sys.argv[1:]:
        module, _, name = argument.partition(":")
        __import__(module, fromlist=[name] if name else [])
    for loaded in list(sys.modules.values()):
        origin = getattr(getattr(loaded, "__spec__", None), "origin", None)
        if isinstance(origin, str) and ".zip/" in origin:
            print(origin.partition(".zip/")[2])
