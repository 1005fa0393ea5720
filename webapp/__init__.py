"""The Mini App and the sandbox page: templates, styles and ES modules, served as they are."""
