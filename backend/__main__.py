import sys

from backend import versions

if __name__ == "__main__":
    # Before any other import: under the wrong Python the dependencies are not there to import.
    if versions.python_fault():
        sys.exit(f"Error: {versions.python_fault()}")
    from backend.cli import main

    main()
