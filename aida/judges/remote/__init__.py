"""The ways to reach a language model. Each public module is a back end, and its name a value of `--judge`."""
