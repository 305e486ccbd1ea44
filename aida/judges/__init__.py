"""One file per judgment, and the back ends that answer it: `remote/` and `embedded/`."""
